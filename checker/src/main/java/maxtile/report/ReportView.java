package maxtile.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import maxtile.contest.Contest;
import maxtile.diagnosis.Explanation;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Report;
import maxtile.diagnosis.Run;
import maxtile.diagnosis.Verdict;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.mistakes.Model;
import maxtile.replay.Moves;
import maxtile.replay.Page;
import maxtile.replay.Part;
import maxtile.replay.Play;
import maxtile.watch.Observation;
import maxtile.watch.Place;
import org.jspecify.annotations.Nullable;

/** A check's report in words, for a terminal or a page. */
public record ReportView(Report report, Messages messages) {
    /** What a shell makes of a signal, and what Windows calls the same faults. */
    private static final Map<Integer, String> ENDINGS = Map.ofEntries(
            Map.entry(128 + 4, "trap"),
            Map.entry(128 + 5, "trap"),
            Map.entry(128 + 6, "abort"),
            Map.entry(128 + 7, "memory"),
            Map.entry(128 + 8, "arithmetic"),
            Map.entry(128 + 10, "memory"),
            Map.entry(128 + 11, "memory"),
            Map.entry(0xC0000005, "memory"),
            Map.entry(0xC000001D, "trap"),
            Map.entry(0xC0000094, "arithmetic"),
            Map.entry(0xC00000FD, "stack"),
            Map.entry(0xC0000374, "abort"),
            Map.entry(0xC0000409, "abort"));

    public String text() {
        String body = parts().stream().map(part -> PlainText.of(part, messages)).collect(Collectors.joining("\n\n"));
        return heading() + (report.failure() == null ? "\n" : "\n\n") + body;
    }

    public Page page() {
        return new Page(heading(), parts(), plays(), messages);
    }

    private List<Play> plays() {
        List<Play> plays = report.explanation().plays();
        Observation seen = report.explanation().observation();
        if (plays.size() == 2) {
            return List.of(
                    plays.get(0).captioned(messages.get("report.right-play")),
                    plays.get(1).captioned(messages.get("report.mistaken-play")));
        }
        List<Play> step = seen == null ? List.of() : new ObservationView(seen, report.moves(), messages).plays();
        Failure failure = report.failure();
        return failure == null || !step.isEmpty()
                ? step
                : List.of(Play.of(failure.board(), failure.solution().moves())
                        .captioned(messages.get("report.right-play")));
    }

    private String heading() {
        Failure failure = report.failure();
        if (failure == null) {
            return messages.get(
                    report.moves() == 1 ? "report.passed-one" : "report.passed",
                    report.usage().boards(),
                    report.moves());
        }
        boolean flooded = failure.run().ending() == Run.Ending.FLOODED;
        return messages.get(
                flooded ? "report.flooded" : "report." + report.verdict(),
                seconds(report.usage().timeLimit().toMillis()),
                Contest.MEMORY_MEGABYTES);
    }

    static String seconds(long millis) {
        return (millis / 1000 + "." + Long.toString(1000 + millis % 1000).substring(1)).replaceAll("\\.?0+$", "");
    }

    private List<Part> parts() {
        Failure failure = report.failure();
        if (failure == null) {
            return List.of(new Part.Words(usage() + "\n" + messages.get("report.no-proof")));
        }
        Explanation explanation = report.explanation();
        List<Part> parts =
                new ArrayList<>(List.of(new Part.Input(failure.board().toString()), new Part.Words(answers(failure))));
        if (report.verdict() == Verdict.CRASHED) {
            say(parts, crash(failure));
        }
        boolean seen = explanation.observation() != null || explanation.fault() != null;
        addSightings(parts);
        for (Explanation.Mistake mistake : explanation.mistakes()) {
            say(parts, mistake(mistake));
        }
        say(parts, explanation.notes());
        if (report.verdict() != Verdict.WRONG_ANSWER && report.verdict() != Verdict.CRASHED && !seen) {
            say(parts, List.of(Message.of("advice." + report.verdict())));
        } else if (report.verdict() == Verdict.WRONG_ANSWER
                && !seen
                && explanation.mistakes().isEmpty()
                && explanation.notes().stream().noneMatch(note -> note.key().startsWith("fact."))) {
            say(parts, List.of(Message.of("report.no-mistake", report.moves())));
        }
        return parts;
    }

    private void say(List<Part> parts, List<Message> lines) {
        if (!lines.isEmpty()) {
            parts.add(
                    new Part.Words(lines.stream().map(line -> line.in(messages)).collect(Collectors.joining("\n"))));
        }
    }

    private String usage() {
        Report.Usage usage = report.usage();
        if (usage.slowestMillis() == 0) {
            return messages.get("report.untimed");
        }
        Message memory = usage.peakKilobytes() == 0
                ? Message.of("report.no-memory")
                : Message.of("report.memory", (usage.peakKilobytes() + 1023) / 1024, Contest.MEMORY_MEGABYTES);
        return messages.get(
                "report.usage",
                seconds(usage.slowestMillis()),
                seconds(usage.timeLimit().toMillis()),
                memory);
    }

    private String answers(Failure failure) {
        String output = failure.run().output();
        String answers = messages.get(
                "report.answers",
                failure.solution().best(),
                output.trim().isEmpty() ? messages.get("report.nothing") : PlainText.ending(output),
                Moves.describe(failure.solution().moves(), messages));
        return answers
                + report.explanation().mistakes().stream()
                        .limit(1)
                        .filter(mistake -> !mistake.overshoot().isEmpty())
                        .map(mistake -> "\n" + messages.get("report.overshoot", mistake.overshoot()))
                        .collect(Collectors.joining());
    }

    private void addSightings(List<Part> parts) {
        Observation seen = report.explanation().observation();
        if (seen != null) {
            ObservationView view = new ObservationView(seen, report.moves(), messages);
            say(parts, List.of(placed(view.headline(), seen.place())));
            parts.add(view.panels());
            addSource(parts, seen.place());
            // A named mistake knows all the directions, where watching knows only those that it met.
            say(parts, report.explanation().mistakes().isEmpty() ? seen.remarks() : List.of());
        }
        Explanation.Fault fault = report.explanation().fault();
        if (fault != null) {
            say(parts, List.of(placed(fault.what(), fault.place())));
            addSource(parts, fault.place());
        }
    }

    private static Message placed(Message what, @Nullable Place place) {
        return place == null
                ? Message.of("place.none", what)
                : Message.of(
                        place.function().isEmpty() ? "place.line" : "place.function",
                        what,
                        place.line(),
                        place.function());
    }

    private void addSource(List<Part> parts, @Nullable Place place) {
        if (place != null && report.listing().has(place)) {
            parts.add(new Part.Source(report.listing().lines(), place.line()));
        }
    }

    private static List<Message> crash(Failure failure) {
        Run run = failure.run();
        String ending = ENDINGS.get(run.exitCode());
        String code = run.exitCode() < 0
                ? "0x" + Integer.toHexString(run.exitCode()).toUpperCase(Locale.ROOT)
                : Integer.toString(run.exitCode());
        List<Message> lines = new ArrayList<>(
                List.of(Message.of(ending == null ? "report.exit-code" : "report.ended-" + ending, code)));
        // Node ends a crash with its own frames, which would push the message off the screen.
        String errors = run.errors().replaceAll("(?m)^\\s+at (.*\\()?(node:|java\\.base/).*\\r?\\n?", "");
        if (!errors.trim().isEmpty()) {
            lines.add(Message.of("report.stderr", PlainText.ending(errors)));
        } else if (ending == null && run.printedOnly(failure.solution().best())) {
            lines.add(Message.of("report.right-but-failed"));
        }
        return lines;
    }

    private List<Message> mistake(Explanation.Mistake mistake) {
        Explanation explanation = report.explanation();
        boolean first = mistake.equals(explanation.mistakes().get(0));
        String name = mistake.name();
        List<Message> lines = new ArrayList<>(List.of(Message.of(
                first ? "report.mistake" : "report.also", name, report.usage().boards(), Message.of(name + ".title"))));
        if (first && !explanation.directions().isEmpty()) {
            lines.add(Message.of("report.directions", explanation.directions()));
        }
        if (!mistake.form().isEmpty()) {
            lines.add(Message.of(name + "." + mistake.form()));
        }
        Model.Example example = mistake.example();
        // The program's own move is a better example than a model's.
        if (example != null && explanation.observation() == null) {
            lines.add(
                    Message.of("example." + example.direction(), example.before(), example.correct(), example.wrong()));
        }
        lines.add(Message.of(name));
        return lines;
    }
}

package maxtile.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.check.Report;
import maxtile.contest.Run;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Finding;
import maxtile.mend.Fix;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.parts.PartVerdict;
import maxtile.replay.Page;
import maxtile.replay.Part;
import maxtile.replay.Play;
import maxtile.watch.Sighting;

/** A check's report in words, for a terminal or a page. Nothing beyond its level gets into either. */
public record ReportView(Report report, Messages messages) {
    public String text() {
        String body = text(parts());
        return heading() + (report.failure().isEmpty() ? "\n" : "\n\n") + body;
    }

    /** The start of {@link #text}, as far as it is settled before the search for a fix. */
    public String opening() {
        boolean isSettled = report.mending() != Report.Mending.PENDING
                && report.breakdown().parts().stream()
                        .noneMatch(part -> part.standing() == PartVerdict.Standing.UNKNOWN);
        Paragraphs paragraphs = new Paragraphs(messages);
        writeFailure(paragraphs);
        return heading() + "\n\n" + text((isSettled ? story() : paragraphs).parts());
    }

    private String text(List<Part> parts) {
        return parts.stream().map(part -> PlainText.of(part, messages)).collect(Collectors.joining("\n\n"));
    }

    public Page page() {
        return new Page(heading(), parts(), plays(), messages);
    }

    /** For a student of a class: it names the file, has all its source, and reads without scripts. */
    public String studentPage() {
        List<Part> parts = new ArrayList<>(parts());
        Set<Integer> marked = new HashSet<>(report.fix()
                .or(report.breakdown()::partial)
                .map(Fix::lines)
                .orElse(report.line().stream().toList()));
        List<String> lines = report.listing().lines();
        parts.add(new Part.Source(lines, 1, lines.size(), report.reveals(Reveal.LINE) ? marked : Set.of()));
        return new Page(report.listing().name() + ": " + heading(), parts, plays(), messages).html(text(parts));
    }

    /** The replay is of the same step as the text. Where that step has no move, it is of the way to the answer. */
    private List<Play> plays() {
        return report.failure()
                .map(failure -> {
                    Play right = Play.of(failure.board(), failure.solution().moves())
                            .captioned(messages.get("report.right-play"));
                    List<Play> ofStep = playsOfStep(failure, right);
                    return ofStep.stream().allMatch(play -> play.moves().isEmpty()) ? List.of(right) : ofStep;
                })
                .orElse(List.of());
    }

    private List<Play> playsOfStep(Failure failure, Play right) {
        Optional<List<Play>> ofPart = PartsView.plays(report, messages)
                .or(() -> report.breakdown().search().map(search -> new ReportView(search, messages).plays()));
        if (ofPart.isPresent()) {
            return ofPart.get();
        }
        Optional<Sighting> seen = Finding.sightingAmong(report.findings());
        if (seen.isPresent()) {
            return new SightingView(seen.get(), report.settings().moves(), messages).plays(failure.board());
        }
        return Finding.among(report.findings(), Finding.Mistake.class)
                .findFirst()
                .map(mistake -> List.of(
                        (mistake.example().isPresent()
                                        ? Play.of(
                                                failure.board(), mistake.play().moves())
                                        : right)
                                .captioned(messages.get("report.right-play")),
                        mistake.play().captioned(messages.get("report.mistaken-play"))))
                .orElse(List.of());
    }

    private String heading() {
        Report.Usage usage = report.usage();
        int moves = report.settings().moves();
        if (report.failure().isEmpty()) {
            return report.verdict() == Verdict.INCOMPLETE
                    ? messages.get(
                            "report.incomplete", usage.boards(), usage.leftOut().size())
                    : messages.get(moves == 1 ? "report.passed-one" : "report.passed", usage.boards(), moves);
        }
        boolean flooded = report.failure().get().run().ending() == Run.Ending.FLOODED;
        return messages.get(
                flooded ? "report.flooded" : "report." + report.verdict(),
                seconds(usage.limits().time().toMillis()),
                usage.limits().megabytes());
    }

    static String seconds(long millis) {
        return (millis / 1000 + "." + Long.toString(1000 + millis % 1000).substring(1)).replaceAll("\\.?0+$", "");
    }

    private List<Part> parts() {
        if (report.verdict() == Verdict.INCOMPLETE) {
            int smallest = report.usage().leftOut().stream()
                    .mapToInt(Board::size)
                    .min()
                    .orElseThrow();
            Paragraphs reasons = new Paragraphs(messages);
            reasons.say(Message.of("report.left-out", smallest));
            Finding.among(report.findings(), Finding.Fact.class).forEach(fact -> reasons.say(fact.message()));
            return reasons.parts();
        }
        if (report.failure().isEmpty()) {
            return List.of(new Part.Words(usage() + "\n" + messages.get("report.no-proof")));
        }
        Paragraphs paragraphs = story();
        new FixView(report, paragraphs).write();
        return paragraphs.parts();
    }

    private Paragraphs story() {
        Paragraphs paragraphs = new Paragraphs(messages);
        writeFailure(paragraphs);
        PartsView parts = new PartsView(report, paragraphs);
        parts.writeChecklist();
        parts.writeStories();
        Optional<Report> search = report.breakdown().search();
        if (search.isEmpty() || report.verdict() != Verdict.WRONG_ANSWER) {
            new FindingsView(report, paragraphs).write();
        }
        search.ifPresent(isolated -> {
            paragraphs.say(Message.of("part.search-alone", Message.of("verdict." + isolated.verdict())));
            new ReportView(isolated, messages).writeFailure(paragraphs);
            new FindingsView(isolated, paragraphs).write();
        });
        return paragraphs;
    }

    private void writeFailure(Paragraphs paragraphs) {
        Failure failure = report.failure().orElseThrow();
        paragraphs.add(new Part.Input(failure.form().input(failure.board()).text()));
        String output = failure.run().output();
        List<Direction> winning = failure.solution().moves();
        paragraphs.say(
                Message.of(
                        failure.form().earlier().isEmpty() ? "report.answers" : "report.last-answers",
                        failure.solution().best(),
                        output.trim().isEmpty() ? Message.of("report.nothing") : PlainText.ending(output)),
                winning.isEmpty() ? Message.of("report.at-start") : Message.of("report.winning", winning));
        paragraphs.say(Endings.of(failure, report.settings().reveal()));
        Endings.errorOutput(failure, report.settings().reveal())
                .ifPresent(words -> paragraphs.add(new Part.Verbatim(words.in(messages))));
    }

    private String usage() {
        Report.Usage usage = report.usage();
        if (usage.slowestMillis() == 0) {
            return messages.get("report.untimed");
        }
        Message memory = usage.peakKilobytes() == 0
                ? Message.of("report.no-memory")
                : Message.of(
                        "report.memory",
                        (usage.peakKilobytes() + 1023) / 1024,
                        usage.limits().megabytes());
        return messages.get(
                "report.usage",
                seconds(usage.slowestMillis()),
                seconds(usage.limits().time().toMillis()),
                memory);
    }
}

package maxtile.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.edits.EditKind;
import maxtile.explain.Finding;
import maxtile.messages.Message;
import maxtile.parts.PartVerdict;
import maxtile.prove.Fix;
import maxtile.replay.Part;
import maxtile.source.Diffs;
import maxtile.watch.Sighting;

/** How to mend a program: the whole fix, or else what is sure and what to do next. */
record FixView(Report report, Paragraphs paragraphs) {
    private static final int LONGEST_QUOTE = 60;

    void writeFix(Fix fix) {
        if (!report.reveals(Reveal.LINE)) {
            return;
        }
        writeChanges(fix);
        if (report.reveals(Reveal.FIX)) {
            Fix.Proof proof = fix.proof();
            List<Message> lines = new ArrayList<>(List.of(Message.of(
                    proof.largestSize() < Contest.MAX_SIZE ? "fix.proof-up-to" : "fix.proof", proof.largestSize())));
            if (proof.slowestMillis() > 0) {
                lines.add(Message.of(
                        "fix.time",
                        ReportView.seconds(proof.slowestMillis()),
                        ReportView.seconds(report.usage().limits().time().toMillis())));
            }
            if (fix.isDoubted()) {
                lines.add(Message.of("fix.sanitizer", proof.sanitizer()));
            }
            paragraphs.say(lines);
        }
    }

    /** Nothing that another version says of its own changes has been proven, so only our edits get words. */
    private void writeChanges(Fix fix) {
        if (!report.reveals(Reveal.FIX)) {
            fix.changes()
                    .forEach(change ->
                            paragraphs.add(Part.Source.around(report.listing().lines(), change.line())));
            return;
        }
        String diff = Diffs.unified("", report.listing().text(), fix.source());
        paragraphs.add(new Part.Diff(diff.substring(diff.indexOf("@@")).replaceAll("\r|\\\\ No newline.*\n", "")));
        List<Message> lines = new ArrayList<>();
        for (Fix.Change change : fix.changes()) {
            Set<Object> told = new HashSet<>(Set.of(EditKind.PROPOSED));
            change.edits().stream()
                    .filter(edit -> told.add(edit.kind()))
                    .forEach(edit -> lines.add(Message.of(
                            edit.isPasted()
                                            || change.edits().stream()
                                                            .filter(other -> other.kind() == edit.kind())
                                                            .count()
                                                    > 1
                                    ? "fix.edit-pasted"
                                    : "fix.edit",
                            FaultsView.place(change),
                            Message.of("edit." + edit.kind(), quoted(edit.before()), quoted(edit.after())))));
        }
        paragraphs.say(lines);
    }

    private static String quoted(String code) {
        String line = code.replaceAll("\\s+", " ");
        return "`" + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line) + "`";
    }

    void writeWithoutFix() {
        if (report.reveals(Reveal.LINE)) {
            Finding.among(report.findings(), Finding.Halt.class)
                    .forEach(halt ->
                            point("halt." + halt.kind().name().toLowerCase(Locale.ROOT) + ".place", halt.line()));
            report.breakdown().cut().ifPresent(line -> point("fix.cut", line));
            report.breakdown().partial().ifPresent(partial -> {
                paragraphs.say(
                        Message.of(report.mending() == Report.Mending.TOO_SLOW ? "fix.too-slow" : "fix.partial"));
                writeChanges(partial);
            });
        }
        paragraphs.say(ending());
    }

    private void point(String key, int line) {
        paragraphs.say(Message.of(key, line));
        paragraphs.add(Part.Source.around(report.listing().lines(), line));
    }

    private List<Message> ending() {
        if (!report.reveals(Reveal.CAUSE)
                && report.mending() != Report.Mending.STOPPED_EARLY
                && report.mending() != Report.Mending.STOPPED) {
            return List.of();
        }
        return switch (report.mending()) {
            case DONE -> List.of(Message.of("fix.none"), next());
            case OUT_OF_TIME -> List.of(Message.of("fix.out-of-time"), next());
            case TOO_SLOW -> List.of(Message.of("fix.next-slow"));
            case UNAVAILABLE -> List.of(Message.of("fix.unavailable"), next());
            case TOO_LONG -> List.of(Message.of("fix.too-long"), next());
            case STOPPED -> List.of(Message.of("fix.stopped"));
            case STOPPED_EARLY -> List.of(Message.of("report.stopped"));
            case FENCED ->
                Finding.among(report.findings(), Finding.Fenced.class)
                        .map(call -> report.reveals(Reveal.LINE)
                                ? Message.of("fix.fenced", call.line(), quoted(call.name()))
                                : Message.of("fix.fenced-somewhere"))
                        .toList();
            default ->
                report.reveals(Reveal.FIX) && report.suggestsPruning() ? List.of(Message.of("fix.pruning")) : List.of();
        };
    }

    private Message next() {
        Failure failure = report.failure().orElseThrow();
        boolean isOfSearch = report.breakdown().parts().stream()
                .anyMatch(part -> part.kind() == PartVerdict.Kind.SEARCH && part.isWrong());
        boolean isKnown = report.breakdown().partial().isPresent()
                || Finding.sightingAmong(report.findings())
                        .filter(seen -> seen.kind() == Sighting.Kind.WRONG_MOVE)
                        .isPresent();
        String step = isKnown
                ? "partial"
                : failure.verdict() != Verdict.WRONG_ANSWER ? "run" : isOfSearch ? "search" : nextByAnswer(failure);
        return Message.of("fix.next-" + step);
    }

    private static String nextByAnswer(Failure failure) {
        String printed = failure.run().output().strip();
        if (!printed.matches("-?\\d{1,18}")) {
            return "run";
        }
        return Long.parseLong(printed) > failure.solution().best()
                ? "grown"
                : failure.solution().moves().isEmpty() ? "score" : "moves";
    }
}

package maxtile.report;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.edits.EditKind;
import maxtile.explain.Finding;
import maxtile.mend.Fix;
import maxtile.messages.Message;
import maxtile.parts.PartVerdict;
import maxtile.replay.Part;
import maxtile.source.Diffs;
import maxtile.watch.Sighting;

/** The end of a report: where the faults are, and how to mend them. */
record FixView(Report report, Paragraphs paragraphs) {
    private static final int LONGEST_QUOTE = 60;

    void write() {
        if (report.reveals(Reveal.LINE)) {
            paragraphs.say(Finding.among(report.findings(), Finding.Warning.class)
                    .map(warning -> Message.of("report.compiler", warning.text()))
                    .toList());
            report.fix().ifPresentOrElse(this::writeFix, this::writeWithoutFix);
        }
        if (report.mending() == Report.Mending.STOPPED || report.mending() == Report.Mending.STOPPED_EARLY) {
            paragraphs.say(Message.of(report.mending() == Report.Mending.STOPPED ? "fix.stopped" : "report.stopped"));
        } else if (report.reveals(Reveal.CAUSE)
                && report.verdict() == Verdict.WRONG_ANSWER
                && report.line().isEmpty()
                && report.breakdown().parts().stream().noneMatch(PartVerdict::isWrong)
                && report.findings().stream().allMatch(Finding.Unwatched.class::isInstance)) {
            paragraphs.say(Message.of("report.no-mistake", report.settings().moves()));
        }
    }

    private void writeFix(Fix fix) {
        writeRepairs(fix, fix.repairs().size() == 1);
        if (report.reveals(Reveal.FIX)) {
            Message time = Message.of(
                    "fix.time",
                    ReportView.seconds(fix.proof().slowestMillis()),
                    ReportView.seconds(report.usage().limits().time().toMillis()));
            int largest = fix.proof().largestSize();
            Message proof = Message.of(largest < Contest.MAX_SIZE ? "fix.proof-up-to" : "fix.proof", largest);
            paragraphs.say(fix.proof().slowestMillis() == 0 ? List.of(proof) : List.of(proof, time));
        }
    }

    private void writeRepairs(Fix fix, boolean isOnly) {
        List<Fix.Repair> repairs = fix.repairs();
        for (int i = 0; i < repairs.size(); i++) {
            Fix.Repair repair = repairs.get(i);
            List<Integer> lines = repair.lines();
            boolean isRewrite = repair.kind() == EditKind.REWRITE;
            Message place = lines.size() == 1
                    ? Message.of("fix.line", lines)
                    : isRewrite
                            ? Message.of("fix.span", lines.get(0), Collections.max(lines))
                            : Message.of("fix.lines", lines);
            Message fault =
                    isOnly ? Message.of("fix.only", place) : Message.of("fix.one-of", place, i + 1, repairs.size());
            if (report.reveals(Reveal.FIX)) {
                Message edit = Message.of("edit." + repair.kind(), quoted(repair.before()), quoted(repair.after()));
                paragraphs.say(
                        repair.isPasted() && lines.size() > 1
                                ? List.of(fault, edit, Message.of("fix.pasted"))
                                : List.of(fault, edit));
            } else {
                paragraphs.say(fault);
                paragraphs.add(Part.Source.around(report.listing().lines(), repair.line()));
            }
        }
        if (report.reveals(Reveal.FIX)) {
            String diff = Diffs.unified("", report.listing().text(), fix.source());
            paragraphs.add(new Part.Diff(diff.substring(diff.indexOf("@@")).replaceAll("\r|\\\\ No newline.*\n", "")));
        }
    }

    private static String quoted(String code) {
        String line = code.replaceAll("\\s+", " ");
        return "`" + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line) + "`";
    }

    private void writeWithoutFix() {
        Finding.among(report.findings(), Finding.Halt.class)
                .filter(halt -> report.listing().has(halt.place()))
                .forEach(halt -> {
                    paragraphs.say(Message.of(
                            "halt." + halt.kind().name().toLowerCase(Locale.ROOT) + ".place",
                            halt.place().line()));
                    paragraphs.add(Part.Source.around(
                            report.listing().lines(), halt.place().line()));
                });
        Finding.sightingAmong(report.findings())
                .flatMap(Sighting::whereSeen)
                .filter(scene ->
                        !scene.lines().isEmpty() && report.breakdown().parts().isEmpty())
                .ifPresent(scene -> paragraphs.say(
                        Message.of("place.block", Collections.min(scene.lines()), Collections.max(scene.lines()))));
        report.breakdown().cut().ifPresent(line -> {
            paragraphs.say(Message.of("fix.cut", line));
            paragraphs.add(Part.Source.around(report.listing().lines(), line));
        });
        report.breakdown().partial().ifPresent(partial -> {
            paragraphs.say(Message.of(report.mending() == Report.Mending.TOO_SLOW ? "fix.too-slow" : "fix.partial"));
            writeRepairs(partial, false);
        });
        paragraphs.say(ending());
    }

    private List<Message> ending() {
        Message next = Message.of(
                report.breakdown().partial().isPresent() ? "fix.next-partial" : "fix.next",
                report.settings().moves());
        return switch (report.mending()) {
            case DONE -> List.of(Message.of("fix.none"), next);
            case OUT_OF_TIME -> List.of(Message.of("fix.out-of-time"), next);
            case TOO_SLOW -> List.of(Message.of("fix.next-slow"));
            case UNAVAILABLE -> List.of(Message.of("fix.unavailable"));
            case TOO_LONG -> List.of(Message.of("fix.too-long"));
            case FENCED ->
                Finding.among(report.findings(), Finding.Fenced.class)
                        .map(call -> Message.of("fix.fenced", call.line(), quoted(call.name())))
                        .toList();
            default ->
                report.reveals(Reveal.FIX) && report.suggestsPruning() ? List.of(Message.of("fix.pruning")) : List.of();
        };
    }
}

package maxtile.report;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import maxtile.check.Report;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Finding;
import maxtile.mend.Fix;
import maxtile.messages.Message;
import maxtile.replay.Part;
import maxtile.source.Diffs;
import maxtile.watch.Sighting;

/** The end of a report: where the fault is, and how to mend it. */
record FixView(Report report, Paragraphs paragraphs) {
    private static final int LONGEST_QUOTE = 60;

    void write() {
        if (report.reveals(Reveal.LINE)) {
            paragraphs.say(Finding.among(report.findings(), Finding.Warning.class)
                    .map(warning -> Message.of("report.compiler", warning.text()))
                    .toList());
            report.fix().ifPresentOrElse(this::writeFix, this::writePlaces);
        }
        if (report.mending() == Report.Mending.STOPPED || report.mending() == Report.Mending.STOPPED_EARLY) {
            paragraphs.say(Message.of(report.mending() == Report.Mending.STOPPED ? "fix.stopped" : "report.stopped"));
        } else if (report.reveals(Reveal.CAUSE)
                && report.verdict() == Verdict.WRONG_ANSWER
                && report.line().isEmpty()
                && report.findings().stream().allMatch(Finding.Unwatched.class::isInstance)) {
            paragraphs.say(Message.of("report.no-mistake", report.settings().moves()));
        }
    }

    private void writeFix(Fix fix) {
        List<Fix.Repair> repairs = fix.repairs();
        for (int i = 0; i < repairs.size(); i++) {
            Fix.Repair repair = repairs.get(i);
            Message place = Message.of(repair.lines().size() == 1 ? "fix.line" : "fix.lines", repair.lines());
            Message fault = repairs.size() == 1
                    ? Message.of("fix.only", place)
                    : Message.of("fix.one-of", place, i + 1, repairs.size());
            if (report.reveals(Reveal.FIX)) {
                Message edit = Message.of("edit." + repair.kind(), quoted(repair.before()), quoted(repair.after()));
                boolean hasTwins = repair.isPasted() && repair.lines().size() > 1;
                paragraphs.say(hasTwins ? List.of(fault, edit, Message.of("fix.pasted")) : List.of(fault, edit));
            } else {
                paragraphs.say(fault);
                paragraphs.add(new Part.Source(report.listing().lines(), repair.line()));
            }
        }
        if (report.reveals(Reveal.FIX)) {
            String diff = Diffs.unified("", report.listing().text(), fix.source());
            paragraphs.add(new Part.Diff(diff.substring(diff.indexOf("@@")).replaceAll("\r|\\\\ No newline.*\n", "")));
            paragraphs.say(Message.of("fix.proof"));
        }
    }

    private static String quoted(String code) {
        String line = code.replaceAll("\\s+", " ");
        return "`" + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line) + "`";
    }

    private void writePlaces() {
        Finding.among(report.findings(), Finding.Halt.class)
                .filter(halt -> report.listing().has(halt.place()))
                .forEach(halt -> {
                    paragraphs.say(Message.of(
                            "halt." + halt.kind().name().toLowerCase(Locale.ROOT) + ".place",
                            halt.place().line()));
                    paragraphs.add(new Part.Source(
                            report.listing().lines(), halt.place().line()));
                });
        Finding.sightingAmong(report.findings())
                .flatMap(Sighting::whereSeen)
                .filter(scene -> !scene.lines().isEmpty())
                .ifPresent(scene -> paragraphs.say(Message.of(
                        scene.function().isEmpty() ? "place.block" : "place.function",
                        Collections.min(scene.lines()),
                        Collections.max(scene.lines()),
                        scene.function())));
        if (report.mending() == Report.Mending.DONE) {
            paragraphs.say(Message.of("fix.none"));
        } else if (report.mending() == Report.Mending.TOO_SLOW) {
            paragraphs.say(Message.of("fix.too-slow"));
        } else if (report.mending() == Report.Mending.UNAVAILABLE) {
            paragraphs.say(Message.of("fix.unavailable"));
        } else if (report.reveals(Reveal.FIX) && report.suggestsPruning()) {
            paragraphs.say(Message.of("fix.pruning"));
        }
    }
}

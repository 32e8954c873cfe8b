package maxtile.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import maxtile.check.Report;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Finding;
import maxtile.messages.Message;
import maxtile.replay.Part;
import maxtile.replay.Play;

/** The cause of a failure in words. Lines and the compiler's words are left to {@link FixView}. */
record FindingsView(Report report, Paragraphs paragraphs) {
    private static final int LONGEST_PLAY_SHOWN = 12;

    void write() {
        if (!report.reveals(Reveal.CAUSE)) {
            return;
        }
        for (Finding finding : report.findings()) {
            if (finding instanceof Finding.Seen seen) {
                new SightingView(seen.sighting(), paragraphs.messages)
                        .write(paragraphs, report.settings().moves());
            } else if (finding instanceof Finding.Mistake mistake) {
                paragraphs.say(mistake(mistake));
            } else if (finding instanceof Finding.Fact fact) {
                paragraphs.say(fact.message());
            } else if (finding instanceof Finding.Unscored unscored) {
                unscored(unscored);
            } else if (finding instanceof Finding.Halt halt) {
                paragraphs.say(halt(halt));
            }
        }
        advise();
    }

    private void advise() {
        boolean isExplained = !report.breakdown().misplays().isEmpty()
                || report.findings().stream()
                        .anyMatch(finding -> finding instanceof Finding.Halt
                                || (finding instanceof Finding.Fact fact
                                        && !fact.name().endsWith("over-limit")));
        if (report.verdict() != Verdict.WRONG_ANSWER && report.verdict() != Verdict.CRASHED && !isExplained) {
            paragraphs.say(Message.of("advice." + report.verdict()));
        }
    }

    static List<Message> halt(Finding.Halt halt) {
        return switch (halt.kind()) {
            case CRASH -> List.of();
            case ENDLESS -> List.of(Message.of("halt.endless"));
            case SANITIZER ->
                Stream.concat(
                                Stream.of(Message.of("halt.sanitizer", halt.words())),
                                Endings.meaning(halt.words()).map(meaning -> Message.of("error." + meaning)).stream())
                        .toList();
        };
    }

    private void unscored(Finding.Unscored unscored) {
        long[][] cells = unscored.board().toArray();
        if (unscored.cells().size() == cells.length * cells.length) {
            paragraphs.say(Message.of("report.none-scored"));
            return;
        }
        long[][] reference = unscored.board().toArray();
        unscored.cells().forEach(cell -> reference[cell / cells.length][cell % cells.length] = 0);
        paragraphs.say(Message.of("report.unscored"));
        paragraphs.add(
                new Part.Panels(List.of(new Part.Panel(paragraphs.messages.get("panel.unscored"), cells, reference))));
    }

    private List<Message> mistake(Finding.Mistake mistake) {
        boolean isFirst = Finding.among(report.findings(), Finding.Mistake.class)
                .findFirst()
                .orElseThrow()
                .name()
                .equals(mistake.name());
        boolean wasSeen = Finding.sightingAmong(report.findings()).isPresent();
        String name = mistake.name();
        List<Message> lines = new ArrayList<>(List.of(Message.of(
                isFirst ? "report.mistake" : "report.also",
                name,
                report.usage().boards(),
                Message.of(name + ".title"))));
        if (isFirst && !mistake.directions().isEmpty()) {
            lines.add(Message.of("report.directions", mistake.directions()));
        }
        if (!mistake.form().isEmpty()) {
            lines.add(Message.of(name + "." + mistake.form()));
        }
        // The program's own step is a better example than a model's.
        mistake.example()
                .filter(example -> !wasSeen)
                .ifPresent(example -> lines.add(Message.of(
                        "example." + example.direction(), example.before(), example.correct(), example.wrong())));
        Play play = mistake.play();
        long made = Arrays.stream(play.grids().get(play.moves().size()))
                .flatMapToLong(Arrays::stream)
                .max()
                .orElse(0);
        if (isFirst
                && !wasSeen
                && made > report.failure().orElseThrow().solution().best()
                && play.moves().size() <= LONGEST_PLAY_SHOWN) {
            lines.add(Message.of("report.overshoot", play.moves()));
        }
        lines.add(Message.of(name));
        return lines;
    }
}

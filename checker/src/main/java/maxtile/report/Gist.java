package maxtile.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import maxtile.check.Report;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Fault;
import maxtile.explain.Finding;
import maxtile.messages.Message;
import maxtile.parts.Misplay;
import maxtile.watch.Sighting;

/** A report in a few words, for a class's table. */
final class Gist {
    private Gist() {}

    /** A named mistake says most, and then what was seen. */
    static Optional<Message> of(Report report) {
        List<Finding> findings = Stream.of(
                        Stream.of(report.findings()),
                        report.breakdown().faults().stream().map(Fault::findings),
                        report.breakdown().rest().stream().map(Report::findings))
                .flatMap(Function.identity())
                .flatMap(List::stream)
                .toList();
        Optional<String> error = report.failure()
                .filter(failure -> failure.verdict() == Verdict.CRASHED && report.reveals(Reveal.CAUSE))
                .flatMap(failure -> Endings.meaning(failure.run().errors()));
        return Stream.of(
                        report.breakdown().misplays().stream().flatMap(misplay -> finding(misplay).stream()),
                        Finding.among(findings, Finding.Mistake.class)
                                .map(mistake -> Message.of(
                                        "table.mistake", mistake.name(), Message.of(mistake.name() + ".title"))),
                        Finding.sightingAmong(findings).stream().map(Gist::finding),
                        Finding.among(findings, Finding.Fact.class)
                                .filter(fact -> fact.name().matches("several-readers|.*-file"))
                                .map(fact -> Message.of("finding.fact." + fact.name())),
                        error.stream().map(meaning -> Message.of("finding.error." + meaning)),
                        Finding.among(findings, Finding.Halt.class)
                                .map(halt -> Message.of(
                                        "finding.halt." + halt.kind().name().toLowerCase(Locale.ROOT))),
                        Finding.among(findings, Finding.Fact.class)
                                .filter(fact -> !fact.name().matches(".*over-limit|counted"))
                                .map(fact -> Message.of("finding.fact." + fact.name())),
                        Finding.among(findings, Finding.Unscored.class)
                                .map(unscored -> Message.of("finding.missed-score")),
                        Finding.among(findings, Finding.Warning.class)
                                .filter(warning -> report.failure().isEmpty())
                                .map(warning -> Message.of(
                                        "finding.warning", warning.text().replaceFirst(".*?: ", ""))))
                .flatMap(Function.identity())
                .findFirst();
    }

    /** Of a wrong move, it says what became of the tiles. */
    private static Message finding(Sighting seen) {
        return seen.kind() != Sighting.Kind.WRONG_MOVE
                ? Message.of("finding." + seen.kind())
                : Message.of(
                        "finding.wrong-move."
                                + PartsView.harm(
                                        seen.correct().orElseThrow().toArray(),
                                        seen.made().orElseThrow().toArray()),
                        seen.direction().orElseThrow());
    }

    private static Optional<Message> finding(Misplay misplay) {
        return misplay.mistakes().stream()
                .findFirst()
                .map(name -> Message.of("table.mistake", name, Message.of(name + ".title")))
                .or(() -> misplay.direction()
                        .flatMap(move ->
                                PartsView.harm(misplay).map(harm -> Message.of("finding.wrong-move." + harm, move))));
    }
}

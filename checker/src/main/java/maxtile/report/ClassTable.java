package maxtile.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.check.Report;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Finding;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.replay.Page;
import maxtile.replay.Part;
import maxtile.watch.Sighting;

/** The checks of several files, a row for each. */
public final class ClassTable {
    private static final int COMMONEST = 3;
    private static final int FINDING = 3;

    private final Messages messages;
    private final List<List<String>> rows = new ArrayList<>();
    private int passed;
    private int students;

    public ClassTable(Messages messages) {
        this.messages = messages;
        rows.add(Stream.of("file", "verdict", "slowest", "finding", "line", "parts", "share")
                .map(column -> messages.get("table." + column))
                .toList());
    }

    public void add(String file, Report report) {
        students++;
        passed += report.verdict() == Verdict.PASSED ? 1 : 0;
        rows.add(List.of(
                file,
                messages.get("verdict." + report.verdict()),
                ReportView.seconds(report.usage().slowestMillis()),
                finding(report).map(words -> words.in(messages)).orElse(""),
                report.line().map(String::valueOf).orElse(""),
                report.breakdown().parts().stream()
                        .filter(PartVerdict::isWrong)
                        .map(part -> PartsView.title(part).in(messages))
                        .collect(Collectors.joining("; ")),
                report.share().boards() == 0
                        ? ""
                        : 100 * report.share().right() / report.share().boards() + "%"));
    }

    /** Notes and inputs in a class's folder are listed, but are nobody's failure. */
    public void addUnchecked(String file, String reason, boolean isStudents) {
        students += isStudents ? 1 : 0;
        rows.add(List.of(file, messages.get("verdict.not-built"), "", reason, "", "", ""));
    }

    /** A named mistake says most, and then what was seen. */
    private static Optional<Message> finding(Report report) {
        List<Finding> findings = Stream.concat(
                        report.findings().stream(),
                        report.breakdown().search().stream().flatMap(search -> search.findings().stream()))
                .toList();
        Optional<String> error = report.failure()
                .filter(failure -> failure.verdict() == Verdict.CRASHED && report.reveals(Reveal.CAUSE))
                .flatMap(failure -> Endings.meaning(failure.run().errors()));
        return Stream.of(
                        report.breakdown().misplays().stream().flatMap(misplay -> finding(misplay).stream()),
                        Finding.among(findings, Finding.Mistake.class)
                                .map(mistake -> Message.of(
                                        "table.mistake", mistake.name(), Message.of(mistake.name() + ".title"))),
                        Finding.sightingAmong(findings).stream().map(ClassTable::finding),
                        Finding.among(findings, Finding.Fact.class)
                                .filter(fact -> fact.name().equals("several-readers"))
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
        if (!(seen instanceof Sighting.WrongMove move)) {
            return Message.of("finding." + SightingView.name(seen));
        }
        return Message.of(
                "finding.wrong-move."
                        + PartsView.harm(move.correct().toArray(), move.after().toArray()),
                move.direction());
    }

    private static Optional<Message> finding(Misplay misplay) {
        return misplay.mistakes().stream()
                .findFirst()
                .map(name -> Message.of("table.mistake", name, Message.of(name + ".title")))
                .or(() -> misplay.direction()
                        .flatMap(move ->
                                PartsView.harm(misplay).map(harm -> Message.of("finding.wrong-move." + harm, move))));
    }

    /** A page with the table, whose rows link to the given pages. */
    public Page index(List<String> pages) {
        return new Page(
                messages.get("table.passed", passed, students),
                List.of(new Part.Table(rows(), pages)),
                List.of(),
                messages);
    }

    /** With the heading first. The files' names are as they were given. */
    public List<List<String>> rows() {
        return List.copyOf(rows);
    }

    public String text() {
        List<List<String>> shown = rows.stream()
                .map(row -> row.stream()
                        .map(cell -> Messages.printable(cell).replaceAll("[\n\t]", " "))
                        .toList())
                .toList();
        Map<String, Integer> counts = new LinkedHashMap<>();
        rows.stream()
                .skip(1)
                .filter(row -> !row.get(1).equals(messages.get("verdict.not-built")))
                .map(row -> row.get(FINDING))
                .filter(finding -> !finding.isEmpty())
                .forEach(finding -> counts.merge(finding, 1, Integer::sum));
        List<String> commonest = counts.entrySet().stream()
                .filter(count -> count.getValue() > 1)
                .sorted(Comparator.comparingInt(count -> -count.getValue()))
                .limit(COMMONEST)
                .map(count -> count.getKey() + " (" + count.getValue() + ")")
                .toList();
        return Columns.of(shown, 2) + "\n\n" + messages.get("table.passed", passed, students)
                + (commonest.isEmpty() ? "" : "\n" + messages.get("table.commonest", commonest));
    }
}

package maxtile.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.diagnosis.Explanation;
import maxtile.diagnosis.Report;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.watch.Observation;

/** The checks of several files, a row for each. */
public final class ClassTable {
    private static final int COMMONEST = 3;
    private static final int FINDING = 3;

    private final Messages messages;
    private final List<List<String>> rows = new ArrayList<>();
    private int passed;

    public ClassTable(Messages messages) {
        this.messages = messages;
        rows.add(Stream.of("file", "verdict", "slowest", "finding", "line")
                .map(column -> messages.get("table." + column))
                .toList());
    }

    public void add(String file, Report report) {
        passed += report.failure() == null ? 1 : 0;
        rows.add(List.of(
                file,
                messages.get("verdict." + report.verdict()),
                ReportView.seconds(report.usage().slowestMillis()),
                finding(report.explanation()).in(messages),
                report.explanation()
                        .place()
                        .map(place -> Integer.toString(place.line()))
                        .orElse("")));
    }

    public void addUnchecked(String file) {
        rows.add(List.of(file, messages.get("verdict.not-built"), "", "", ""));
    }

    private static Message finding(Explanation explanation) {
        Observation seen = explanation.observation();
        Explanation.Fault fault = explanation.fault();
        if (!explanation.mistakes().isEmpty()) {
            String name = explanation.mistakes().get(0).name();
            return Message.of("table.mistake", name, Message.of(name + ".title"));
        }
        if (seen != null) {
            return Message.of("finding." + seen.kind());
        }
        Optional<String> key = Stream.concat(
                        Stream.ofNullable(fault).map(Explanation.Fault::what), explanation.notes().stream())
                .map(Message::key)
                .filter(name -> name.startsWith("fault.") || name.startsWith("fact."))
                .findFirst();
        return key.map(name -> Message.of("finding." + name)).orElse(Message.of("text", ""));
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
                .map(row -> row.get(FINDING))
                .filter(finding -> !finding.isEmpty())
                .forEach(finding -> counts.merge(finding, 1, Integer::sum));
        List<String> commonest = counts.entrySet().stream()
                .sorted(Comparator.comparingInt(count -> -count.getValue()))
                .limit(COMMONEST)
                .map(count -> count.getKey() + " (" + count.getValue() + ")")
                .toList();
        return Columns.of(shown, 2) + "\n\n" + messages.get("table.passed", passed, rows.size() - 1)
                + (commonest.isEmpty() ? "" : "\n" + messages.get("table.commonest", commonest));
    }
}

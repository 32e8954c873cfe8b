package maxtile.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import maxtile.messages.Messages;
import maxtile.replay.Columns;
import maxtile.replay.Page;

/** A class's results: for a spreadsheet, for a terminal, and as a page that needs no script. */
public record ClassTable(List<Row> rows, Messages messages) {
    private static final int COMMONEST = 3;
    private static final int GAP = 2;
    private static final int WIDEST_NAME = 28;

    /** With the heading first. */
    public List<List<String>> cells() {
        return Stream.concat(Stream.of(heading()), rows.stream())
                .map(Row::cells)
                .toList();
    }

    private Row heading() {
        return Row.of(
                Row.COLUMNS.stream()
                        .map(column -> messages.get("table." + column))
                        .toList(),
                Row.Standing.NOBODY);
    }

    /** The finding has the room that is left. What does not fit follows the table. */
    public String text() {
        List<Row> all = Stream.concat(Stream.of(heading()), rows.stream()).toList();
        int room = Columns.SCREEN
                - Arrays.stream(lines(all, 1).split("\n", -1))
                        .mapToInt(Columns::width)
                        .max()
                        .orElseThrow();
        Stream<String> notes = rows.stream()
                .filter(row -> row.standing() != Row.Standing.NOBODY)
                .flatMap(row -> Stream.of(
                                row.standing() == Row.Standing.UNMARKED && Columns.width(row.finding()) > room
                                        ? row.finding()
                                        : "",
                                row.note())
                        .filter(note -> !note.isEmpty())
                        .map(note -> oneLine(row.student() + ": " + note)));
        return lines(all, room) + "\n\n"
                + Stream.concat(notes, summary().stream())
                        .map(line -> Columns.wrapped(line, "  "))
                        .collect(Collectors.joining("\n"));
    }

    private static String lines(List<Row> all, int room) {
        return Columns.of(
                all.stream()
                        .map(row -> List.of(
                                Columns.cut(oneLine(row.student()), WIDEST_NAME),
                                row.verdict(),
                                row.slowest(),
                                Columns.cut(oneLine(row.finding()), room),
                                row.line(),
                                row.share()))
                        .toList(),
                GAP);
    }

    private static String oneLine(String text) {
        return Messages.printable(text).replaceAll("[\n\t]", " ");
    }

    private List<String> summary() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        rows.stream()
                .filter(row -> row.standing().compareTo(Row.Standing.FAILED) <= 0
                        && !row.finding().isEmpty())
                .forEach(row -> counts.merge(row.finding(), 1, Integer::sum));
        List<String> commonest = counts.entrySet().stream()
                .filter(count -> count.getValue() > 1)
                .sorted(Comparator.comparingInt(count -> -count.getValue()))
                .limit(COMMONEST)
                .map(count -> count.getKey() + " (" + count.getValue() + ")")
                .toList();
        String passed =
                messages.get("table.passed", count(Row.Standing.PASSED), rows.size() - count(Row.Standing.NOBODY));
        return commonest.isEmpty() ? List.of(passed) : List.of(passed, messages.get("table.commonest", commonest));
    }

    private long count(Row.Standing standing) {
        return rows.stream().filter(row -> row.standing() == standing).count();
    }

    /** Each row links to the page of that name beside this one. */
    public String index(List<String> pages) {
        Row heading = heading();
        StringBuilder body = new StringBuilder("<h1>" + Page.escaped(summary().get(0)) + "</h1>\n");
        summary().stream()
                .skip(1)
                .forEach(line -> body.append("<p>").append(Page.escaped(line)).append("</p>\n"));
        body.append("<table class=\"rows\">\n<tr><th>%s</th><th>%s</th><th>%s</th></tr>\n"
                .formatted(heading.student(), heading.verdict(), heading.finding()));
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            String place = row.line().isEmpty() ? "" : messages.get("fix.line", row.line());
            body.append(("<tr class=\"%s\"><td><a href=\"./%s\">%s</a></td><td>%s<small>%s"
                            + "</small></td><td>%s<small>%s</small><small>%s</small></td></tr>\n")
                    .formatted(Stream.of(
                                    row.standing().name().toLowerCase(Locale.ROOT),
                                    pages.get(i),
                                    oneLine(row.student()),
                                    row.verdict(),
                                    row.share(),
                                    row.finding(),
                                    place,
                                    row.note())
                            .map(Page::escaped)
                            .toArray()));
        }
        return Page.withoutScript(summary().get(0), body + "</table>", messages);
    }
}

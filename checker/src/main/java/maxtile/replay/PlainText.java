package maxtile.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maxtile.messages.Messages;

/** A report's parts as a terminal shows them. */
public final class PlainText {
    private static final int MOST_COLUMNS = 86;
    private static final int MOST_OUTPUT_LINES = 6;
    private static final int PANEL_GAP = 3;

    /** Of a larger board, only one row or column is shown. */
    private static final int LARGEST_WHOLE_PANEL = 8;

    private PlainText() {}

    public static String of(Part part, Messages messages) {
        if (part instanceof Part.Panels row) {
            return "  " + panels(row.panels(), messages).replace("\n", "\n  ");
        }
        if (part instanceof Part.Source source) {
            return IntStream.rangeClosed(source.first(), source.last())
                    .filter(line -> source.isWhole() || source.marked().contains(line))
                    .mapToObj(line -> {
                        String text = Messages.printable(source.lines().get(line - 1));
                        return source.isWhole()
                                ? (source.marked().contains(line) ? "> " : "  ") + line + " | " + text
                                : "  " + line + " | " + withoutMiddle(text.strip());
                    })
                    .collect(Collectors.joining("\n"));
        }
        if (part instanceof Part.Items list) {
            return IntStream.range(0, list.items().size())
                    .mapToObj(i -> item(
                            list.isNumbered() ? i + 1 + ". " : "", list.items().get(i)))
                    .collect(Collectors.joining("\n"));
        }
        if (part instanceof Part.Verbatim verbatim) {
            return verbatim.text();
        }
        if (part instanceof Part.Diff diff) {
            return Messages.printable(diff.text()).replaceAll("(?m)^ $", "").stripTrailing();
        }
        return part instanceof Part.Input input
                ? input.text().strip()
                : Columns.wrapped(((Part.Words) part).text(), "");
    }

    private static String item(String number, Part.Item item) {
        String sentence =
                Columns.wrapped(number + (item.label().isEmpty() ? "" : item.label() + ": ") + item.text(), "   ");
        return item.detail().isEmpty()
                ? sentence
                : sentence + "\n" + Columns.wrapped("     " + item.detail(), "       ");
    }

    private static String panels(List<Part.Panel> panels, Messages messages) {
        int size = panels.get(0).cells().length;
        int width = panels.stream()
                .flatMap(panel -> Arrays.stream(panel.cells()))
                .flatMapToLong(Arrays::stream)
                .mapToInt(cell -> Long.toString(cell).length())
                .max()
                .orElse(1);
        List<List<String>> rows = new ArrayList<>();
        if (size <= LARGEST_WHOLE_PANEL) {
            rows.add(panels.stream().map(Part.Panel::caption).toList());
            IntStream.range(0, size)
                    .forEach(row -> rows.add(panels.stream()
                            .map(panel -> line(panel, row, false, width))
                            .toList()));
            return Columns.of(rows, PANEL_GAP);
        }
        // The row or column with the most marks.
        Part.Panel last = panels.get(panels.size() - 1);
        int worst = IntStream.range(0, 2 * size)
                .boxed()
                .max(Comparator.comparingLong(line -> line(last, line % size, line >= size, width)
                        .chars()
                        .filter(symbol -> symbol == '*')
                        .count()))
                .orElseThrow();
        panels.forEach(panel -> rows.add(List.of(panel.caption(), line(panel, worst % size, worst >= size, width))));
        return messages.get(worst >= size ? "panel.column" : "panel.row", worst % size + 1) + "\n"
                + Columns.of(rows, 1);
    }

    private static String line(Part.Panel panel, int index, boolean isColumn, int width) {
        StringBuilder line = new StringBuilder();
        for (int along = 0; along < panel.cells().length; along++) {
            int row = isColumn ? along : index;
            int column = isColumn ? index : along;
            String cell = Long.toString(panel.cells()[row][column]);
            line.append(" ".repeat(width - cell.length())).append(cell).append(panel.isMarked(row, column) ? '*' : ' ');
        }
        return line.toString();
    }

    /** What a program printed: one line as it is, or the last few on lines of their own. */
    public static String ending(String output) {
        List<String> lines = Arrays.stream(output.strip().split("[\r\n]", -1))
                .filter(line -> !line.trim().isEmpty())
                .toList();
        List<String> shown =
                new ArrayList<>(lines.subList(Math.max(0, lines.size() - MOST_OUTPUT_LINES), lines.size()));
        if (lines.size() > MOST_OUTPUT_LINES) {
            shown.addAll(0, List.of(lines.get(0), "..."));
        }
        return shown.stream()
                .map(PlainText::withoutMiddle)
                .map(line -> lines.size() > 1 ? "\n  | " + line : line)
                .collect(Collectors.joining());
    }

    /** An error's line starts with its kind and ends with its cause. */
    private static String withoutMiddle(String line) {
        int kept = MOST_COLUMNS / 2;
        return line.length() <= MOST_COLUMNS
                ? line
                : line.substring(0, kept) + "..." + line.substring(line.length() - kept);
    }
}

package maxtile.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Text in aligned columns, for a terminal. */
public final class Columns {
    private Columns() {}

    /** Each column is as wide as its widest cell, and the gap comes after it. */
    static String of(List<List<String>> rows, int gap) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
        }
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> row.get(column) + " ".repeat(widths[column] + gap - width(row.get(column))))
                        .collect(Collectors.joining())
                        .stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    /** A syllable of Hangul takes two columns. A Mac spells it in letters, of which the first stands for them all. */
    public static int width(String text) {
        return text.chars()
                .map(symbol -> symbol < 0x1100
                        ? 1
                        : symbol >= 0x1160 && symbol <= 0x11FF ? 0 : symbol < 0x1160 || symbol >= 0x2E80 ? 2 : 1)
                .sum();
    }
}

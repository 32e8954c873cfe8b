package maxtile.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Text in aligned columns, for a terminal. */
public final class Columns {
    public static final int SCREEN = 100;

    private Columns() {}

    /** Breaks each line at the last space that fits the screen, and indents what follows. */
    public static String wrapped(String text, String indent) {
        List<String> lines = new ArrayList<>();
        for (String line : text.split("\n", -1)) {
            int start = 0;
            String margin = "";
            for (int space = line.indexOf(' '), last = -1;
                    last < line.length();
                    last = space, space = line.indexOf(' ', space + 1)) {
                space = space < 0 ? line.length() : space;
                if (last > start && width(margin + line.substring(start, space)) > SCREEN) {
                    lines.add(margin + line.substring(start, last).stripTrailing());
                    start = last + 1;
                    margin = indent;
                }
            }
            lines.add(margin + line.substring(start));
        }
        return String.join("\n", lines);
    }

    /** Each column is as wide as its widest cell, and the gap comes after it. */
    public static String of(List<List<String>> rows, int gap) {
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

    /** Its start and its end, if it is wider. */
    public static String cut(String text, int widest) {
        String cut = text;
        for (int kept = Math.min(text.length(), widest); width(cut) > widest && kept >= 0; kept--) {
            cut = text.substring(0, kept - kept / 4) + "…" + text.substring(text.length() - kept / 4);
        }
        return cut;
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

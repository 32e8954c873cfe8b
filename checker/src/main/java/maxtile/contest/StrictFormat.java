package maxtile.contest;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import maxtile.messages.Message;

/** The contest's input format, to the byte. Unlike the library's reader, this forgives nothing. */
public final class StrictFormat {
    public record Breach(int line, Message cause) {}

    /** The largest valid file has about 2,000. */
    public static final int MOST_BYTES = 1 << 16;

    private static final int LONGEST_QUOTE = 40;
    private static final String NUMBER = "0|[1-9]\\d{0,8}";

    private final List<Breach> breaches = new ArrayList<>();

    private StrictFormat() {}

    /** Every breach, by line. */
    public static List<Breach> breaches(byte[] bytes) {
        StrictFormat format = new StrictFormat();
        if (bytes.length > MOST_BYTES) {
            format.add(1, "too-large");
        } else {
            format.checkLines(format.split(new String(bytes, StandardCharsets.UTF_8)));
        }
        format.breaches.sort(Comparator.comparingInt(Breach::line));
        return format.breaches;
    }

    /** Faults of the whole file are listed once, and then looked past. */
    private List<String> split(String text) {
        boolean marked = text.startsWith("\uFEFF");
        if (marked) {
            add(1, "bom");
        }
        if (text.contains("\r")) {
            add((int) text.substring(0, text.indexOf('\r') + 1).lines().count(), "carriage-return");
        }
        List<String> lines = text.substring(marked ? 1 : 0).lines().toList();
        if (!lines.isEmpty() && !text.endsWith("\n")) {
            add(lines.size(), "no-line-feed");
        }
        return lines;
    }

    private void checkLines(List<String> lines) {
        String first = lines.isEmpty() ? "" : lines.get(0);
        int size = first.strip().matches(NUMBER) ? Integer.parseInt(first.strip()) : 0;
        if (size < 1 || size > Contest.MAX_SIZE || !first.equals(first.strip())) {
            add(1, "size", quote(first));
        }
        int rows = 0;
        boolean hasTile = false;
        for (int line = 2; line <= lines.size(); line++) {
            String text = lines.get(line - 1);
            if (text.trim().isEmpty()) {
                add(line, "blank");
            } else if (++rows > size && size > 0) {
                add(line, "extra");
            } else {
                hasTile |= checkRow(line, text, size);
            }
        }
        if (rows < size) {
            add(lines.size() + 1, "missing", rows, size);
        }
        if (rows > 0 && !hasTile) {
            add(2, "no-tile");
        }
    }

    /** Returns whether the row holds anything but zeros. A size of 0 is one that could not be read. */
    private boolean checkRow(int line, String text, int size) {
        String[] cells = text.strip().split("\\s+", -1);
        if (!String.join(" ", cells).equals(text)) {
            add(line, "spacing");
        }
        if (size > 0 && cells.length != size) {
            add(line, "width", cells.length, size);
        }
        boolean hasTile = false;
        for (int i = 0; i < cells.length; i++) {
            hasTile |= !cells[i].equals("0");
            if (!cells[i].matches(NUMBER) || !Contest.allowsCell(Long.parseLong(cells[i]))) {
                add(line, "tile", i + 1, quote(cells[i]));
            }
        }
        return hasTile;
    }

    private static String quote(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    }

    private void add(int line, String cause, Object... values) {
        breaches.add(new Breach(line, Message.of("validate." + cause, values)));
    }
}

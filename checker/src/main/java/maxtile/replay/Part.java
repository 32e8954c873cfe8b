package maxtile.replay;

import java.util.List;
import java.util.Set;

/** A piece of what is said beside a play. A terminal and a page each draw it in their own way. */
public sealed interface Part {
    record Words(String text) implements Part {}

    /** A list of faults, which is numbered, or of parts. */
    record Items(List<Item> items, boolean isNumbered) implements Part {}

    /** The tone is "right", "wrong" or "unknown". The label and the detail may be empty. */
    record Item(String label, String text, String detail, String tone) {}

    /** What a program wrote, whose columns matter. */
    record Verbatim(String text) implements Part {}

    /** A board in the input format, to be copied. */
    record Input(String text) implements Part {}

    /** Grids of one size, side by side. */
    record Panels(List<Panel> panels) implements Part {}

    /** The whole source, the stretch of it to show, and the lines to look at, all counted from 1. */
    record Source(List<String> lines, int first, int last, Set<Integer> marked) implements Part {
        private static final int LINES_AROUND = 5;

        public static Source around(List<String> lines, int line) {
            return new Source(
                    lines, Math.max(1, line - LINES_AROUND), Math.min(lines.size(), line + LINES_AROUND), Set.of(line));
        }

        public boolean isWhole() {
            return first == 1 && last == lines.size() && (marked.size() != 1 || last > 2 * LINES_AROUND + 1);
        }
    }

    /** The hunks of a unified diff. */
    record Diff(String text) implements Part {}

    /** Its cells are marked where they differ from the reference. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Panel(String caption, long[][] cells, long[][] reference) {
        public Panel(String caption, long[][] cells) {
            this(caption, cells, cells);
        }

        public boolean isMarked(int row, int column) {
            return cells[row][column] != reference[row][column];
        }
    }
}

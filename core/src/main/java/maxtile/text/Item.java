package maxtile.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One piece of the input: mostly a line, but a printed list may hold many rows in one. */
final class Item {
    enum Kind {
        /** Numbers, which may be a size, a count, an answer, a row or a whole board. */
        ROW,
        /** An answer that is marked as one. Its number is the only one in {@code numbers}. */
        CLAIM,
        /** A heading that announces an answer. It has a number if it could be the answer itself: "output 16". */
        ANSWER_TITLE,
        /** Mostly tiles, but not all. */
        DAMAGED,
        /** Words that may be meant as data or a setting. They are noted, and become a title. */
        NOTEWORTHY,
        /** Words. */
        TITLE,
        /** A blank line, a rule, a fence or a bracket. */
        GAP,
        END
    }

    /** An empty cell of a spreadsheet. */
    static final long EMPTY = -1;

    final Kind kind;
    final long line;
    final String text;
    final long[] numbers;

    /** The row as a spreadsheet would have it, if it has delimiters. */
    long @Nullable [] cells;

    /** Whether the row reads without its empty cells: they are tabs, or they come last. */
    boolean spaced = true;

    /** Whether it has a bar at both ends, so that its width is certain. */
    boolean ruled;

    /** The text that the row was cut from, with any name that it was given. */
    String context;

    /** Whether its line is a comment on its own, and not just inside a longer one. */
    boolean commented;

    /** Whether a gap or a title comes between this and the item before. */
    boolean separated;

    /** The first such title. */
    @Nullable
    Item title;

    Item(Kind kind, long line, String text, long... numbers) {
        this.kind = kind;
        this.line = line;
        this.text = text;
        context = text;
        this.numbers = numbers;
    }

    boolean isSingleNumber() {
        return kind == Kind.ROW && spaced && numbers.length == 1;
    }

    boolean isEmptyRow() {
        return kind == Kind.ROW && numbers.length == 0;
    }

    /** Whether this can only be tiles. */
    boolean isTiles() {
        return kind == Kind.ROW && !isSingleNumber() && !isEmptyRow();
    }

    /** How many cells the row has up to its last number. */
    int filledWidth() {
        long[] row = cells == null ? numbers : cells;
        int width = row.length;
        while (width > 0 && row[width - 1] == EMPTY) {
            width--;
        }
        return width;
    }

    /** The row's tiles if it has the given width, read as a spreadsheet's row or as spaced numbers. */
    long @Nullable [] tiles(int width, boolean spreadsheet) {
        if (!spreadsheet) {
            return kind == Kind.ROW && spaced && numbers.length == width ? numbers : null;
        }
        if (cells == null || cells.length < width || filledWidth() > width) {
            return null;
        }
        long[] tiles = Arrays.copyOf(cells, width);
        for (int i = 0; i < width; i++) {
            tiles[i] = Math.max(0, tiles[i]);
        }
        return tiles;
    }

    Notice notice(String cause, long... details) {
        return new Notice(
                line,
                text.indexOf(TextLines.UNREADABLE) >= 0 && kind == Kind.DAMAGED ? "not-utf-8" : cause,
                text,
                details);
    }
}

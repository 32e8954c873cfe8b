package maxtile.text;

import java.io.IOException;
import java.util.Arrays;
import maxtile.board.Board;
import maxtile.text.Item.Kind;

/** Tries the shapes that a board can have against the items ahead, and consumes none of them. */
final class Shapes {
    private final Items items;

    /** False at a terminal, where what follows a board has not been typed yet. */
    private final boolean mayLookPast;

    Shapes(Items items, boolean mayLookPast) {
        this.items = items;
        this.mayLookPast = mayLookPast;
    }

    /** N on a line of its own, at the given place, and then the cells. A padded N may be a first row instead. */
    Reading sized(int at, boolean mayBeUnsized) throws IOException {
        Item header = items.peek(at);
        if (header.numbers[0] < 1 || header.numbers[0] > Board.MAX_SIZE) {
            Reading tooLarge = new Reading(at, header.notice("bad-size"));
            return mayBeUnsized ? spreadsheet().orLater(tooLarge) : tooLarge;
        }
        int size = (int) header.numbers[0];
        Reading reading = new Reading(at, header.notice("bad-size"));
        if (header.filledWidth() == 1) {
            reading = grid(at + 1, size, true, header);
        }
        if (!reading.fits() && mayBeUnsized) {
            reading = spreadsheet().orLater(reading);
        }
        if (!reading.fits()) {
            reading = reading.orLater(grid(at + 1, size, false, header));
        }
        if (reading.fits()) {
            return reading;
        }
        Item cells = items.peek(at + 1);
        boolean onOneLine = cells.isTiles() && cells.spaced && cells.numbers.length == size * size;
        return onOneLine && !tilesFollow(at + 2) ? fromOneLine(at + 2, cells, size) : reading;
    }

    /** As many rows as the first has cells. */
    Reading square() throws IOException {
        Item first = items.peek(0);
        Reading reading = spreadsheet();
        if (reading.fits() || first.isEmptyRow()) {
            return reading;
        }
        return first.numbers.length > Board.MAX_SIZE
                ? reading
                : reading.orLater(grid(0, first.numbers.length, false, first));
    }

    /** The size of the board if the item holds one whole, with or without its N in front, and otherwise 0. */
    static int oneLineSize(Item item) {
        int count = item.numbers.length;
        int size = (int) Math.sqrt(count);
        boolean square = size * size == count || (size * size + 1 == count && item.numbers[0] == size);
        return item.isTiles() && item.spaced && square && size <= Board.MAX_SIZE ? size : 0;
    }

    /** Whether the item is a whole board with its N in front. */
    static boolean leadsWithSize(Item item) {
        int size = oneLineSize(item);
        return size > 0 && item.numbers.length > size * size;
    }

    /** Takes the board from the last numbers of the item. */
    static Reading fromOneLine(int length, Item item, int size) {
        long[][] rows = new long[size][];
        Item[] sources = new Item[size];
        for (int row = 0; row < size; row++) {
            int start = item.numbers.length - (size - row) * size;
            rows[row] = Arrays.copyOfRange(item.numbers, start, start + size);
            sources[row] = item;
        }
        return new Reading(length, rows, sources);
    }

    /** With no N line, empty cells at the end leave the width open, so the widest that fits is taken. */
    private Reading spreadsheet() throws IOException {
        Item first = items.peek(0);
        Reading reading = new Reading(0, first.notice("bad-size"));
        int widest = first.cells == null ? 0 : Math.min(first.cells.length, Board.MAX_SIZE);
        for (int size = widest; size >= Math.max(2, first.filledWidth()) && !reading.fits(); size--) {
            reading = reading.orLater(grid(0, size, true, first));
        }
        return reading.fits() && reading.hasNumberedEdges()
                ? new Reading(reading.length, first.notice("numbered"))
                : reading;
    }

    /** The header is the item that gave the size: the N line, or else the first row. */
    private Reading grid(int start, int size, boolean spreadsheet, Item header) throws IOException {
        long[][] rows = new long[size][];
        Item[] sources = new Item[size];
        // With no N and no rules around them, empty cells may be mere space.
        boolean mayBeSpace = start == 0 && !header.ruled;
        int emptyRows = 0;
        int at = start;
        for (int row = 0; row < size; row++) {
            at = spreadsheet ? at : pastEmptyRows(at);
            Item item = items.peek(at);
            boolean cutOff = isCutOff(item, row, size, spreadsheet && mayBeSpace && size > header.filledWidth());
            long[] tiles = cutOff ? null : item.tiles(size, spreadsheet);
            if (tiles == null) {
                return new Reading(at, whyNot(item, cutOff, row, size, header, start));
            }
            rows[row] = tiles;
            sources[row] = item;
            emptyRows += item.isEmptyRow() ? 1 : 0;
            at++;
        }
        // With no N, a row left over may be the board's own, under a header. So may one that empty rows leave over.
        boolean onlySpace = emptyRows == size && mayBeSpace;
        if (onlySpace || ((emptyRows > 0 || header.isTiles()) && tilesFollow(at))) {
            return new Reading(at, items.peek(at).notice("extra-row"));
        }
        return new Reading(at, rows, sources);
    }

    private int pastEmptyRows(int start) throws IOException {
        int at = start;
        while (items.peek(at).isEmptyRow()) {
            at++;
        }
        return at;
    }

    /** With its width open, a spreadsheet could swallow the next board, so there even a gap ends it. */
    private static boolean isCutOff(Item item, int row, int size, boolean widthIsOpen) {
        return row > 0 ? item.title != null || (widthIsOpen && item.separated) : item.title != null && size == 1;
    }

    private boolean tilesFollow(int at) throws IOException {
        return mayLookPast && items.peek(at).isTiles() && !items.peek(at).separated;
    }

    private Notice whyNot(Item item, boolean cutOff, int row, int size, Item header, int start) throws IOException {
        // Words where the first row belongs are a title only if the board turns out whole.
        if (item.kind == Kind.END && start > 0 && items.peek(start).title != null) {
            return whyNot(items.peek(start), true, 0, size, header, 0);
        }
        if (item.kind != Kind.ROW && items.lines.sawControlCharacter) {
            return (item.title == null ? item : item.title).notice("binary");
        }
        if (item.kind == Kind.DAMAGED) {
            return item.notice("not-a-number");
        }
        if (item.kind != Kind.ROW || cutOff) {
            return (item.title == null ? item : item.title).notice("missing-row", row + 1, size, header.line);
        }
        int width = item.spaced && item.numbers.length != size ? item.numbers.length : item.filledWidth();
        return item.notice("row-width", size, width, header.line);
    }
}

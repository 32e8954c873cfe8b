package maxtile.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.text.BoardReader.Listener;
import maxtile.text.Item.Kind;
import org.jspecify.annotations.Nullable;

/** Decides what each item is from what stands around it: a count, the start of a board, an answer or a stray row. */
final class BoardSequence {
    /** A line of up to this many tiles is what people quote as a row. */
    private static final int QUOTED_ROW = 4;

    private static final int ITEMS_AROUND_LONE_LINE = 64;

    private final Items items;
    private final Shapes shapes;
    private final Listener listener;
    private final boolean interactive;

    private long boardsRead;
    private @Nullable Item count;
    private @Nullable Board last;
    private boolean lastWasOneLine;
    private boolean sawRows;
    private boolean lastIsClaimed;

    /** Whether the item that was consumed last was part of a board. */
    private boolean atEndOfBoard;

    private @Nullable Item bareNumber;

    BoardSequence(InputStream in, Listener listener, boolean interactive) {
        items = new Items(in, listener);
        shapes = new Shapes(items, !interactive);
        this.listener = listener;
        this.interactive = interactive;
    }

    Optional<Board> next() throws IOException {
        for (Item item = items.peek(0); item.kind != Kind.END; item = items.peek(0)) {
            boolean adjacent = atEndOfBoard && !item.separated;
            atEndOfBoard = false;
            Reading reading = item.kind == Kind.ROW ? readNumbers(item, adjacent) : null;
            if (reading != null) {
                return Optional.of(accept(item, reading));
            }
            if (item.kind == Kind.DAMAGED) {
                skipDamaged(item, adjacent);
            } else if (item.kind != Kind.ROW) {
                readAnswer(item);
            }
            items.skip(1);
        }
        finish();
        return Optional.empty();
    }

    /** Returns null if the item is no part of a board. */
    private @Nullable Reading readNumbers(Item item, boolean adjacent) throws IOException {
        // Empty rows and rows of dots also serve as space.
        if (item.isEmptyRow() || Rows.numbers(item.text).length == 0) {
            Reading reading = adjacent ? null : shapes.square();
            return reading != null && reading.fits() ? reading : null;
        }
        if (item.isTiles()) {
            return readUnsized(item, adjacent);
        }
        if (isHashNumbered(item) && items.peek(1).isSingleNumber() && !isHashNumbered(items.peek(1))) {
            return null;
        }
        return readSized(item, adjacent);
    }

    /** Returns null if the number is a count or an answer. */
    private @Nullable Reading readSized(Item item, boolean adjacent) throws IOException {
        // A 1 and another number are a whole board, unless a board starts at that number.
        boolean leadsBoard = (item.numbers[0] != 1 || !interactive) && startsSizedBoard(1, item.numbers[0]);
        if (leadsBoard && last == null && count == null) {
            count = item;
            return null;
        }
        Reading reading = shapes.sized(0, !adjacent);
        boolean leadsLargerBoard = leadsBoard && items.peek(1).numbers[0] > 1;
        if ((!reading.fits() || leadsLargerBoard) && isBareAnswer(item)) {
            bareNumber = item;
            if (!lastIsClaimed) {
                claim(item);
            }
            return null;
        }
        lastWasOneLine = false;
        return reading;
    }

    /** "#1" before a board is a title, though it looks like a number in a comment. */
    private static boolean isHashNumbered(Item item) {
        return item.text.trim().startsWith("#");
    }

    /** Also true if the board there is broken, so long as its first row shows that it was meant as one. */
    private boolean startsSizedBoard(int at, long numberBefore) throws IOException {
        Item header = items.peek(at);
        if (!header.isSingleNumber()) {
            return false;
        }
        if (shapes.sized(at, false).fits()) {
            return true;
        }
        Item row = items.peek(at + 1);
        int width = row.numbers.length;
        return header.cells == null
                && row.isTiles()
                && (width == header.numbers[0] || (width != numberBefore && !row.separated));
    }

    /** Judges a number that no board of that size follows. */
    private boolean isBareAnswer(Item number) throws IOException {
        Item next = items.peek(1);
        if (last == null || lastIsClaimed) {
            return last != null && next.kind == Kind.END;
        }
        if (next.title != null || (!next.isTiles() && next.kind != Kind.DAMAGED)) {
            return true;
        }
        boolean possible = Rows.isTile(number.numbers[0]) && number.numbers[0] >= last.largestTile();
        return next.separated ? possible || !number.separated : possible && lastWasOneLine;
    }

    private Reading readUnsized(Item item, boolean adjacent) throws IOException {
        int size = Shapes.oneLineSize(item);
        if (adjacent && !(lastWasOneLine && Shapes.leadsWithSize(item))) {
            return extraRow(item);
        }
        // A first number that is no tile can only be N, so there is no need to wait for more rows.
        if (size == 0 || (Rows.isTile(item.numbers[0]) && item.numbers.length <= Board.MAX_SIZE)) {
            Reading square = shapes.square();
            if (square.fits() || size == 0 || isAmongRows(item)) {
                lastWasOneLine = false;
                return !square.fits() && square.length == 1 && isAsWideAsLast(item) ? extraRow(item) : square;
            }
            if (!Shapes.leadsWithSize(item) && mayBeQuotedRow(item)) {
                return new Reading(0, item.notice("lone-line"));
            }
        }
        lastWasOneLine = true;
        return Shapes.fromOneLine(1, item, size);
    }

    private static Reading extraRow(Item item) {
        return new Reading(0, item.notice("extra-row"));
    }

    /** Whether only blank lines keep the item from being one more row of the board before. */
    private boolean isAsWideAsLast(Item item) {
        return last != null && item.title == null && !lastIsClaimed && item.numbers.length == last.size();
    }

    /** Whether a line that could be a whole board is rather a row of a broken square. */
    private boolean isAmongRows(Item item) throws IOException {
        Item next = items.peek(1);
        boolean touches = !next.separated && (next.isTiles() || next.kind == Kind.DAMAGED);
        return isAsWideAsLast(item) || (touches && !(Shapes.leadsWithSize(item) && Shapes.leadsWithSize(next)));
    }

    /** A line with no N is a board only where neither the words nor the other rows around it suggest otherwise. */
    private boolean mayBeQuotedRow(Item item) throws IOException {
        boolean alone = last == null;
        boolean amongItsLike = !sawRows && isIntroducedAsBoard(item);
        for (int at = 1; at < ITEMS_AROUND_LONE_LINE && !interactive && items.peek(at).kind != Kind.END; at++) {
            Item other = items.peek(at);
            if (other.kind == Kind.ROW && !other.isSingleNumber()) {
                alone = false;
                boolean unsizedLine = other.separated && Shapes.oneLineSize(other) > 0 && isIntroducedAsBoard(other);
                amongItsLike &=
                        (unsizedLine && items.peek(at - 1).kind != Kind.ANSWER_TITLE) || Shapes.leadsWithSize(other);
            }
        }
        return item.numbers.length <= QUOTED_ROW ? !amongItsLike : !alone && !isIntroducedAsBoard(item);
    }

    private static boolean isIntroducedAsBoard(Item item) {
        return Prose.isHeading(item.context) && (item.title == null || Prose.isHeading(item.title.text));
    }

    private Board accept(Item first, Reading reading) throws BoardFormatException {
        Board board = reading.toBoard();
        if (count != null && boardsRead == count.numbers[0]) {
            throw new BoardFormatException(first.notice("too-many-boards", boardsRead, count.line));
        }
        items.skip(reading.length);
        boardsRead++;
        last = board;
        sawRows |= !lastWasOneLine;
        lastIsClaimed = false;
        atEndOfBoard = true;
        bareNumber = null;
        return board;
    }

    /** A damaged line that stands among words may be a title. One that touches rows, or has no words, is an error. */
    private void skipDamaged(Item item, boolean adjacent) throws IOException {
        Item next = items.peek(1);
        boolean touchesRows = (adjacent && !next.isSingleNumber()) || (next.isTiles() && !next.separated);
        if (touchesRows || !Prose.hasLetter(item.text) || (last == null && next.kind == Kind.END)) {
            throw new BoardFormatException(item.notice(items.lines.sawControlCharacter ? "binary" : "not-a-number"));
        }
        listener.note(item.notice("skipped"));
    }

    private void readAnswer(Item item) throws IOException {
        boolean isHeading = item.kind == Kind.ANSWER_TITLE && isLoneNumber(1) && last != null;
        if (!isHeading) {
            if (item.numbers.length > 0) {
                claim(item);
            }
            return;
        }
        // Several answers under one heading belong to several boards, not all to the last.
        lastIsClaimed |= isLoneNumber(2)
                && !(items.peek(2).numbers[0] == 1 && shapes.sized(2, false).fits());
        do {
            items.skip(1);
            claim(items.peek(0));
        } while (isLoneNumber(1) && !shapes.sized(1, false).fits());
    }

    /** Whether the item is a number that follows the one before with no title, and has no rows of its own. */
    private boolean isLoneNumber(int at) throws IOException {
        if (!items.peek(at).isSingleNumber() || items.peek(at).title != null) {
            return false;
        }
        Item next = items.peek(at + 1);
        return next.title != null
                || !next.isTiles()
                || (next.separated && !shapes.sized(at, false).fits());
    }

    private void claim(Item item) {
        if (last == null || lastIsClaimed) {
            listener.note(item.notice("skipped"));
        } else {
            lastIsClaimed = true;
            listener.claim(item.line, item.numbers[0]);
        }
    }

    private void finish() throws IOException {
        if (last == null) {
            String cause = items.lines.sawControlCharacter ? "binary" : "no-board";
            throw new BoardFormatException(new Notice(Math.max(1, items.lines.number), cause, ""));
        }
        if (count != null && boardsRead < count.numbers[0]) {
            throw new BoardFormatException(count.notice("too-few-boards", count.numbers[0], boardsRead));
        }
        if (bareNumber != null) {
            listener.note(bareNumber.notice("bare-number"));
            bareNumber = null;
        }
    }
}

package maxtile.text;

import maxtile.board.Board;
import org.jspecify.annotations.Nullable;

/** One attempt to read a board from the items ahead: its rows, or where and why the shape does not fit. */
final class Reading {
    /** How many items the board takes, or how many fitted before the failure. */
    final int length;

    private final long[][] rows;
    private final Item[] sources;
    private final @Nullable Notice failure;

    /** A shape that fits. Each row comes with the item that it was read from. */
    Reading(int length, long[][] rows, Item[] sources) {
        this.length = length;
        this.rows = rows;
        this.sources = sources;
        failure = null;
    }

    Reading(int length, Notice failure) {
        this.length = length;
        rows = new long[0][];
        sources = new Item[0];
        this.failure = failure;
    }

    boolean fits() {
        return failure == null;
    }

    /** Of two failures, the one that got further is likelier to be the shape that was meant. */
    Reading orLater(Reading later) {
        return fits() || (!later.fits() && length > later.length) ? this : later;
    }

    Board toBoard() throws BoardFormatException {
        if (failure != null) {
            throw new BoardFormatException(failure);
        }
        long sum = 0;
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows.length; column++) {
                long tile = rows[row][column];
                if (tile != Long.MAX_VALUE && !Rows.isTile(tile)) {
                    boolean sharesItem = row > 0 && sources[row] == sources[0];
                    int cell = (sharesItem ? row * rows.length : 0) + column + 1;
                    throw new BoardFormatException(
                            new Notice(sources[row].line, Problem.BAD_TILE, Long.toString(tile), cell));
                }
                if (tile > Board.MAX_SUM - sum) {
                    throw new BoardFormatException(sources[row].notice(Problem.SUM_TOO_LARGE));
                }
                sum += tile;
            }
        }
        return Board.of(rows);
    }
}

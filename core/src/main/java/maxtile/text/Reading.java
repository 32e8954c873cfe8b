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

    /** Whether the first row and column, around an empty corner, count up as a table's headings do. */
    boolean hasNumberedEdges() {
        long[] top = sources[0].cells;
        if (top == null || rows.length <= 2 || top[0] != Item.EMPTY || top[1] == Item.EMPTY) {
            return false;
        }
        for (int i = 2; i < rows.length; i++) {
            if (rows[0][i] != rows[0][i - 1] + 1 || rows[i][0] != rows[i - 1][0] + 1) {
                return false;
            }
        }
        return rows[0][1] <= 1 && rows[1][0] <= 1;
    }

    Board toBoard() throws BoardFormatException {
        if (failure != null) {
            throw new BoardFormatException(failure);
        }
        refuseCommentedOutRow();
        long sum = 0;
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows.length; column++) {
                long tile = rows[row][column];
                if (tile != Long.MAX_VALUE && !Rows.isTile(tile)) {
                    boolean sharesItem = row > 0 && sources[row] == sources[0];
                    int cell = (sharesItem ? row * rows.length : 0) + column + 1;
                    throw new BoardFormatException(
                            new Notice(sources[row].line, "bad-tile", Long.toString(tile), cell));
                }
                if (tile > Board.MAX_SUM - sum) {
                    throw new BoardFormatException(sources[row].notice("sum-too-large"));
                }
                sum += tile;
            }
        }
        return Board.of(rows);
    }

    /** A whole board may stand in comments. One row that does may have been struck out. */
    private void refuseCommentedOutRow() throws BoardFormatException {
        for (Item source : sources) {
            if (source.commented != sources[0].commented) {
                throw new BoardFormatException((source.commented ? source : sources[0]).notice("commented-row"));
            }
        }
    }
}

package maxtile.contest;

import java.util.Arrays;
import java.util.List;
import maxtile.board.Board;

/** The eight ways to turn or mirror a square. None changes a board's answer. */
public enum Symmetry {
    SAME(false, false, false),
    UPSIDE_DOWN(true, false, false),
    MIRRORED(false, true, false),
    HALF_TURN(true, true, false),
    TRANSPOSED(false, false, true),
    COUNTERCLOCKWISE(true, false, true),
    CLOCKWISE(false, true, true),
    ANTITRANSPOSED(true, true, true);

    private final boolean flipsRows;
    private final boolean flipsColumns;
    private final boolean transposes;

    Symmetry(boolean flipsRows, boolean flipsColumns, boolean transposes) {
        this.flipsRows = flipsRows;
        this.flipsColumns = flipsColumns;
        this.transposes = transposes;
    }

    /** The board under each symmetry, itself first. */
    public static List<Board> images(Board board) {
        return Arrays.stream(values()).map(symmetry -> symmetry.of(board)).toList();
    }

    public Board of(Board board) {
        return Board.of(of(board.toArray()));
    }

    public long[][] of(long[][] rows) {
        long[][] image = new long[rows.length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows.length; column++) {
                image[row][column] = cell(rows, row, column);
            }
        }
        return image;
    }

    /** What the image of those rows has there. */
    public long cell(long[][] rows, int row, int column) {
        int down = flipsRows ? rows.length - 1 - row : row;
        int across = flipsColumns ? rows.length - 1 - column : column;
        return transposes ? rows[across][down] : rows[down][across];
    }

    public Symmetry inverse() {
        return this == CLOCKWISE ? COUNTERCLOCKWISE : this == COUNTERCLOCKWISE ? CLOCKWISE : this;
    }
}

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
        int last = rows.length - 1;
        long[][] image = new long[rows.length][rows.length];
        for (int row = 0; row <= last; row++) {
            for (int column = 0; column <= last; column++) {
                int down = flipsRows ? last - row : row;
                int across = flipsColumns ? last - column : column;
                image[row][column] = transposes ? rows[across][down] : rows[down][across];
            }
        }
        return image;
    }

    public Symmetry inverse() {
        return this == CLOCKWISE ? COUNTERCLOCKWISE : this == COUNTERCLOCKWISE ? CLOCKWISE : this;
    }
}

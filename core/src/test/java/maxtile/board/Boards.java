package maxtile.board;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Boards for tests. */
public final class Boards {
    private Boards() {}

    /** Reads rows such as {@code "2 2 / 0 4"}. */
    public static Board of(String rows) {
        return Board.of(Arrays.stream(rows.split("/"))
                .map(row -> Arrays.stream(row.trim().split(" "))
                        .mapToLong(Long::parseLong)
                        .toArray())
                .toArray(long[][]::new));
    }

    /** A board whose cells are filled with the given chance, with tiles from 1 to 2^(kinds - 1). */
    public static Board random(Random random, int size, double fill, int kinds) {
        long[][] rows = new long[size][size];
        for (long[] row : rows) {
            Arrays.setAll(row, column -> random.nextDouble() < fill ? 1L << random.nextInt(kinds) : 0);
        }
        return Board.of(rows);
    }

    /** A board of any look: sparse to full, with one kind of tile to ten. */
    public static Board random(Random random, int size) {
        return random(random, size, Math.min(1, 0.2 + random.nextDouble()), 1 + random.nextInt(10));
    }

    /** One of the eight symmetries, numbered from 0 to 7. */
    public static Board image(Board board, int symmetry) {
        int last = board.size() - 1;
        long[][] rows = new long[last + 1][last + 1];
        for (int row = 0; row <= last; row++) {
            for (int column = 0; column <= last; column++) {
                int r = (symmetry & 1) == 0 ? row : last - row;
                int c = (symmetry & 2) == 0 ? column : last - column;
                rows[row][column] = symmetry < 4 ? board.tile(r, c) : board.tile(c, r);
            }
        }
        return Board.of(rows);
    }

    public static Board play(Board start, List<Direction> moves) {
        Board board = start;
        for (Direction move : moves) {
            board = board.move(move);
        }
        return board;
    }

    public static long sum(Board board) {
        return Arrays.stream(board.toArray()).flatMapToLong(Arrays::stream).sum();
    }
}

package maxtile.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Symmetry;

/** The boards that are one step simpler than a given one, the boldest steps first. */
final class Reductions {
    /** On a larger board there are too many choices of a row and a column to try them all. */
    private static final int EVERY_CUT_SIZE = 4;

    private static final int MOST_GROUPS = 32;

    private Reductions() {}

    /** Some may be no simpler, or empty; the caller sifts them. */
    static List<Board> of(Board board) {
        List<Board> boards = new ArrayList<>();
        addCropped(board, boards);
        addThinned(board, boards);
        for (Direction direction : Direction.values()) {
            boards.add(board.move(direction));
        }
        addLowered(board, boards);
        return boards;
    }

    /** The cells that hold a tile, in reading order. */
    static int[] tiles(Board board) {
        int size = board.size();
        return IntStream.range(0, size * size)
                .filter(cell -> board.tile(cell / size, cell % size) != 0)
                .toArray();
    }

    private static void addCropped(Board board, List<Board> boards) {
        int size = board.size();
        for (int width : new int[] {size - 3, size / 2, size / 4, 1}) {
            if (width < 1 || width >= size) {
                continue;
            }
            int[] starts = size <= EVERY_CUT_SIZE
                    ? IntStream.rangeClosed(0, size - width).toArray()
                    : new int[] {0, size - width};
            for (int row : starts) {
                for (int column : starts) {
                    boards.add(without(board, row, column, width));
                }
            }
            boards.add(without(board, (size - width) / 2, (size - width) / 2, width));
        }
        if (size > 1) {
            boards.add(without(board, emptiest(board), emptiest(Symmetry.TRANSPOSED.of(board)), 1));
        }
    }

    private static int emptiest(Board board) {
        long[] sums = Arrays.stream(board.toArray())
                .mapToLong(row -> Arrays.stream(row).sum())
                .toArray();
        return IntStream.range(0, sums.length)
                .reduce((best, row) -> sums[row] < sums[best] ? row : best)
                .orElseThrow();
    }

    /** Takes out a band of rows and a band of columns. */
    private static Board without(Board board, int firstRow, int firstColumn, int width) {
        int size = board.size() - width;
        long[][] rows = new long[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                rows[row][column] =
                        board.tile(row < firstRow ? row : row + width, column < firstColumn ? column : column + width);
            }
        }
        return Board.of(rows);
    }

    /** Takes out the small tiles, then each half of the tiles, then each quarter, and so on. */
    private static void addThinned(Board board, List<Board> boards) {
        int[] tiles = tiles(board);
        for (long kept : new long[] {board.largestTile() / 2, board.largestTile() / 16}) {
            boards.add(mapped(board, tile -> tile < kept ? 0 : tile));
        }
        for (int groups = 2; groups <= MOST_GROUPS && groups < 2 * tiles.length; groups *= 2) {
            for (int group = 0; group < groups; group++) {
                long[][] rows = board.toArray();
                for (int i = tiles.length * group / groups; i < tiles.length * (group + 1) / groups; i++) {
                    rows[tiles[i] / rows.length][tiles[i] % rows.length] = 0;
                }
                boards.add(Board.of(rows));
            }
        }
    }

    /** Halves all tiles, then all from some value up, then each alone. */
    private static void addLowered(Board board, List<Board> boards) {
        long smallest = Arrays.stream(tiles(board))
                .mapToLong(cell -> board.tile(cell / board.size(), cell % board.size()))
                .min()
                .orElseThrow();
        boards.add(mapped(board, tile -> tile * 2 / smallest));
        for (long from = 4; from <= board.largestTile(); from *= 2) {
            long threshold = from;
            boards.add(mapped(board, tile -> tile >= threshold ? tile / 2 : tile));
        }
        for (int cell : Arrays.stream(tiles(board)).limit(MOST_GROUPS).toArray()) {
            long tile = board.tile(cell / board.size(), cell % board.size());
            for (long lower : new long[] {2, tile / 2}) {
                long[][] rows = board.toArray();
                rows[cell / rows.length][cell % rows.length] = lower;
                boards.add(Board.of(rows));
            }
        }
    }

    private static Board mapped(Board board, LongUnaryOperator change) {
        return Board.of(Arrays.stream(board.toArray())
                .map(row -> Arrays.stream(row).map(change).toArray())
                .toArray(long[][]::new));
    }
}

package maxtile.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable square board. Each cell holds 0, for empty, or a power of two.
 *
 * <p>Rows and columns count from 0 at the top left.
 */
public final class Board {
    /** The most rows, and columns, that a board can have. */
    public static final int MAX_SIZE = 64;

    /** The most that a board's tiles can add up to: 2<sup>52</sup>, so that every tile is exact in JSON. */
    public static final long MAX_SUM = 1L << 52;

    private final int size;
    private final long[] cells;

    private Board(int size, long[] cells) {
        this.size = size;
        this.cells = cells;
    }

    /**
     * Makes a board from a copy of its rows.
     *
     * @param rows N rows of N cells, the top row first
     * @return the board
     * @throws IllegalArgumentException if the rows are not a square of 1 to {@link #MAX_SIZE} rows, a cell is neither 0
     *     nor a power of two, or the tiles add up to more than {@link #MAX_SUM}
     */
    public static Board of(long[]... rows) {
        int size = rows.length;
        if (size < 1 || size > MAX_SIZE) {
            throw new IllegalArgumentException("a board has 1 to " + MAX_SIZE + " rows, not " + size);
        }
        long[] cells = new long[size * size];
        long sum = 0;
        for (int row = 0; row < size; row++) {
            if (rows[row].length != size) {
                throw new IllegalArgumentException("rows[" + row + "] has " + rows[row].length + " cells, not " + size);
            }
            for (int column = 0; column < size; column++) {
                long tile = rows[row][column];
                if (tile < 0 || Long.bitCount(tile) > 1) {
                    throw new IllegalArgumentException(
                            "rows[" + row + "][" + column + "] is " + tile + ", which is neither 0 nor a power of two");
                }
                sum += tile;
                if (sum > MAX_SUM) {
                    throw new IllegalArgumentException("the tiles pass 2^52 at rows[" + row + "][" + column + "]");
                }
                cells[row * size + column] = tile;
            }
        }
        return new Board(size, cells);
    }

    /**
     * Makes a board from a copy of its rows.
     *
     * @param rows N rows of N cells, the top row first
     * @return the board
     * @throws IllegalArgumentException as for {@link #of(long[]...)}
     */
    public static Board of(int[]... rows) {
        long[][] wide = new long[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            wide[row] = Arrays.stream(rows[row]).asLongStream().toArray();
        }
        return of(wide);
    }

    /** {@return N, the number of rows and of columns} */
    public int size() {
        return size;
    }

    /**
     * Reads one cell.
     *
     * @param row 0 to N - 1
     * @param column 0 to N - 1
     * @return the tile there, or 0
     * @throws IndexOutOfBoundsException if the cell is off the board
     */
    public long tile(int row, int column) {
        return cells[Objects.checkIndex(row, size) * size + Objects.checkIndex(column, size)];
    }

    /** {@return the largest tile, or 0 on an empty board} */
    public long largestTile() {
        long largest = 0;
        for (long tile : cells) {
            largest = Math.max(largest, tile);
        }
        return largest;
    }

    /** {@return a new array of the rows, the top row first} */
    public long[][] toArray() {
        long[][] rows = new long[size][];
        for (int row = 0; row < size; row++) {
            rows[row] = Arrays.copyOfRange(cells, row * size, (row + 1) * size);
        }
        return rows;
    }

    /**
     * Plays one move. Equal tiles that meet merge, the pair nearest the wall first, and a merged tile does not merge
     * again in the same move.
     *
     * @param direction the wall to slide toward
     * @return the board after the move, which equals this one if nothing could move
     */
    public Board move(Direction direction) {
        long[] moved = new long[cells.length];
        int[] destinations = destinations(direction);
        for (int cell = 0; cell < cells.length; cell++) {
            moved[destinations[cell]] += cells[cell];
        }
        return new Board(size, moved);
    }

    /**
     * Says where each tile goes in one move.
     *
     * @param direction the wall to slide toward
     * @return an unmodifiable list with one slide for every tile, moving or not, in reading order
     */
    public List<Slide> slides(Direction direction) {
        int[] destinations = destinations(direction);
        Board after = move(direction);
        List<Slide> slides = new ArrayList<>();
        for (int from = 0; from < cells.length; from++) {
            if (cells[from] != 0) {
                int to = destinations[from];
                slides.add(new Slide(from / size, from % size, to / size, to % size, after.cells[to] != cells[from]));
            }
        }
        return List.copyOf(slides);
    }

    /** For each cell that holds a tile, the cell where that tile ends up. */
    private int[] destinations(Direction direction) {
        int[] destinations = new int[cells.length];
        for (int line = 0; line < size; line++) {
            int filled = 0;
            long unpaired = 0;
            for (int distance = 0; distance < size; distance++) {
                int cell = cell(direction, line, distance);
                if (cells[cell] == 0) {
                    continue;
                }
                if (cells[cell] == unpaired) {
                    unpaired = 0;
                } else {
                    unpaired = cells[cell];
                    filled++;
                }
                destinations[cell] = cell(direction, line, filled - 1);
            }
        }
        return destinations;
    }

    private int cell(Direction wall, int line, int distance) {
        return switch (wall) {
            case UP -> distance * size + line;
            case DOWN -> (size - 1 - distance) * size + line;
            case LEFT -> line * size + distance;
            case RIGHT -> line * size + size - 1 - distance;
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(cells, board.cells);
    }

    @Override
    public int hashCode() {
        // Arrays.hashCode collides heavily on powers of two.
        long hash = 0;
        for (long tile : cells) {
            hash = (hash + Long.numberOfLeadingZeros(tile)) * 0x9E3779B97F4A7C15L;
        }
        return Long.hashCode(hash);
    }

    /** {@return the board in the contest's format: N, then N rows, each line ended by a line feed} */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(size).append('\n');
        for (int cell = 0; cell < cells.length; cell++) {
            text.append(cells[cell]).append((cell + 1) % size == 0 ? '\n' : ' ');
        }
        return text.toString();
    }
}

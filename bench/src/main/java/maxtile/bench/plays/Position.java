package maxtile.bench.plays;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import maxtile.board.Board;
import maxtile.board.Direction;
import org.jspecify.annotations.Nullable;

/** A board of up to 4×4, with all that can follow it worked out once. Tiles are exponents, four bits to a cell. */
final class Position {
    static final int LARGEST_SIZE = 4;
    static final List<Direction> DIRECTIONS = List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

    private static final int MOST_MOVES = 10;
    private static final int[] SIZES = {2, 3, 3, 3, 4, 4};

    /** Each line after a move toward its first cell, as the library's rules give it. */
    private static final int[] MOVED_LINES = movedLines();

    final int size;
    final int largest;
    final int tiles;

    /** Larger where the same mass is in fewer tiles, as the game's own score is. */
    final int points;

    private final long cells;
    private final Map<Long, Position> family;
    private final @Nullable Position[] next = new Position[DIRECTIONS.size()];
    private final byte[] bestWithin = new byte[MOST_MOVES + 1];

    private Position(long cells, int size, Map<Long, Position> family) {
        this.cells = cells;
        this.size = size;
        this.family = family;
        int top = 0;
        int count = 0;
        int score = 0;
        for (int cell = 0; cell < size * size; cell++) {
            top = Math.max(top, at(cell));
            count += at(cell) > 0 ? 1 : 0;
            score += at(cell) * (1 << at(cell));
        }
        largest = top;
        tiles = count;
        points = score;
    }

    static Position of(Board board) {
        long cells = 0;
        for (int cell = 0; cell < board.size() * board.size(); cell++) {
            long tile = board.tile(cell / board.size(), cell % board.size());
            cells |= (long) Long.numberOfTrailingZeros(Math.max(1, tile)) << (4 * cell);
        }
        return new Position(cells, board.size(), new HashMap<>());
    }

    /** A plain random small board: nothing is planted in it. */
    static Board random(Random random) {
        int size = SIZES[random.nextInt(SIZES.length)];
        int kinds = 2 + random.nextInt(6);
        double fill = 0.3 + 0.8 * random.nextDouble();
        long[][] rows = new long[size][size];
        for (long[] row : rows) {
            Arrays.setAll(row, column -> random.nextDouble() < fill ? 2L << random.nextInt(kinds) : 0);
        }
        rows[random.nextInt(size)][random.nextInt(size)] = 2L << random.nextInt(kinds);
        return Board.of(rows);
    }

    private static int[] movedLines() {
        int[] lines = new int[1 << (4 * LARGEST_SIZE)];
        for (int line = 0; line < lines.length; line++) {
            long[][] rows = new long[LARGEST_SIZE][LARGEST_SIZE];
            for (int i = 0; i < LARGEST_SIZE; i++) {
                rows[0][i] = (1L << ((line >> (4 * i)) & 15)) & ~1L;
            }
            lines[line] = (int) of(Board.of(rows).move(Direction.LEFT)).cells;
        }
        return lines;
    }

    int at(int cell) {
        return (int) (cells >>> (4 * cell)) & 15;
    }

    /** Where the largest tile stands, one bit to a cell. */
    int placesOfLargest() {
        int places = 0;
        for (int cell = 0; cell < size * size; cell++) {
            places |= at(cell) == largest ? 1 << cell : 0;
        }
        return places;
    }

    /** Itself, if the move changes nothing. Directions go by their place in {@link #DIRECTIONS}. */
    Position move(int direction) {
        Position known = next[direction];
        if (known == null) {
            long moved = slide(direction);
            known = moved == cells ? this : family.computeIfAbsent(moved, key -> new Position(key, size, family));
            next[direction] = known;
        }
        return known;
    }

    private long slide(int direction) {
        int along = (direction < 2 ? size : 1) * (direction % 2 == 0 ? 1 : -1);
        long moved = 0;
        for (int line = 0; line < size; line++) {
            int wall = line * (direction < 2 ? 1 : size) + (along < 0 ? -along * (size - 1) : 0);
            int packed = 0;
            for (int i = 0; i < size; i++) {
                packed |= at(wall + i * along) << (4 * i);
            }
            for (int i = 0; i < size; i++) {
                moved |= (long) ((MOVED_LINES[packed] >> (4 * i)) & 15) << (4 * (wall + i * along));
            }
        }
        return moved;
    }

    int merges(int direction) {
        return tiles - move(direction).tiles;
    }

    int mostMerges() {
        return Math.max(Math.max(merges(0), merges(1)), Math.max(merges(2), merges(3)));
    }

    /** The exponent of the answer for so many moves. */
    int best(int moves) {
        if (bestWithin[moves] == 0) {
            int best = largest;
            for (int direction = 0; direction < DIRECTIONS.size() && best < ceiling(moves); direction++) {
                best = move(direction) == this
                        ? best
                        : Math.max(best, move(direction).best(moves - 1));
            }
            bestWithin[moves] = (byte) best;
        }
        return bestWithin[moves];
    }

    /** No move does more than double, and no tile outgrows the sum of all. */
    private int ceiling(int moves) {
        int sum = 0;
        for (int cell = 0; cell < size * size; cell++) {
            sum += (1 << at(cell)) & ~1;
        }
        return Math.min(largest + moves, Integer.SIZE - 1 - Integer.numberOfLeadingZeros(sum));
    }
}

package maxtile.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.board.Slide;
import maxtile.contest.Contest;

/** Makes contest boards from a seed. Tiles are given as exponents, from 1 for 2 to 10 for 1024. */
public final class Generator {
    static final int TOP_EXPONENT = 10;

    private static final int[] SMALL_SIZES = {2, 3, 3, 3, 3, 3, 4, 4, 4, 5};
    private static final int[] SIZES_FOR_MORE_MOVES = {2, 3, 3, 4, 4, 4, 4, 4, 4, 5};
    private static final List<Direction> DIRECTIONS = List.of(Direction.values());
    private static final int NO_ORIGIN = -1;

    private final Dice random;
    private final int moves;

    public Generator(long seed, int moves) {
        random = new Dice(seed);
        this.moves = moves;
    }

    /** A board that is quick to solve and has a fair chance to show a mistake. More moves need more room. */
    public Board small() {
        int[] sizes = moves > Contest.MOVES ? SIZES_FOR_MORE_MOVES : SMALL_SIZES;
        int size = sizes[random.nextInt(sizes.length)];
        int style = random.nextInt(20);
        if (style == 0) {
            return stuck(size, random.nextInt(size), random.nextInt(size));
        }
        if (style < 8) {
            return smallChain(size);
        }
        int kinds = 2 + random.nextInt(moves > Contest.MOVES ? 6 : 4);
        int lowest = random.nextInt(4) == 0 ? 1 + random.nextInt(TOP_EXPONENT - kinds + 1) : 1;
        return random(size, 0.5 + 0.7 * random.nextDouble(), lowest, lowest + kinds - 1);
    }

    Board smallChain(int size) {
        Board fillers = random(size, 0.6 + 0.6 * random.nextDouble(), 1, 1 + random.nextInt(TOP_EXPONENT - 1));
        int first = 1 + random.nextInt(TOP_EXPONENT - moves + 1);
        return chain(fillers, random.nextInt(size), random.nextInt(size), first);
    }

    /** Each cell is filled with the given chance, and at least one is. */
    public Board random(int size, double fill, int lowest, int highest) {
        long[][] rows = new long[size][size];
        int certain = random.nextInt(size * size);
        for (int cell = 0; cell < size * size; cell++) {
            if (cell == certain || random.nextDouble() < fill) {
                rows[cell / size][cell % size] = 1L << (lowest + random.nextInt(highest - lowest + 1));
            }
        }
        return Board.of(rows);
    }

    /** Nearly full of 2s, so that its largest tile doubles on move after move. */
    public Board mostlyTwos(int size) {
        long[][] rows = random(size, 0.8 + 0.2 * random.nextDouble(), 1, 1).toArray();
        for (int fours = random.nextInt(size); fours > 0; fours--) {
            rows[random.nextInt(size)][random.nextInt(size)] = 4;
        }
        return Board.of(rows);
    }

    /** Dense or sparse, of few kinds of tile or of many. */
    public Board any(int size) {
        int style = random.nextInt(4);
        int lowest = 1 + random.nextInt(TOP_EXPONENT - 2);
        return style == 0
                ? mostlyTwos(size)
                : style == 1
                        ? random(size, Math.min(1, 2.0 / size), lowest, lowest + 1)
                        : random(size, 0.3 + random.nextDouble(), style == 2 ? 1 : lowest, lowest + 2);
    }

    /** No move changes it, and its largest tile is in the given cell alone. */
    Board stuck(int size, int row, int column) {
        long[][] rows = new long[size][size];
        for (int cell = 0; cell < size * size; cell++) {
            rows[cell / size][cell % size] = 2L << ((cell / size + cell % size) % 2);
        }
        rows[row][column] = 8L << random.nextInt(TOP_EXPONENT - 2);
        return Board.of(rows);
    }

    /**
     * Plants a tile that doubles on every move of a random play. Before each move, its neighbour on that axis is given
     * its value, back at the start. The fillers may spoil that, so what the board needs is for the solver to say.
     */
    Board chain(Board fillers, int startRow, int startColumn, int firstExponent) {
        int size = fillers.size();
        long[][] start = fillers.toArray();
        start[startRow][startColumn] = 1L << firstExponent;
        long[][] now = Board.of(start).toArray();
        int[] origins = new int[size * size];
        Arrays.setAll(origins, cell -> cell);
        int carrier = startRow * size + startColumn;
        for (int played = 0; played < moves; played++) {
            Direction move = DIRECTIONS.get(random.nextInt(DIRECTIONS.size()));
            int partner = neighbour(now, carrier, move, origins);
            long value = now[carrier / size][carrier % size];
            if (partner >= 0 && value <= Contest.MAX_TILE) {
                now[partner / size][partner % size] = value;
                start[origins[partner] / size][origins[partner] % size] = value;
            }
            Board board = Board.of(now);
            int[] before = origins.clone();
            int carrierBefore = carrier;
            for (Slide slide : board.slides(move)) {
                int from = slide.fromRow() * size + slide.fromColumn();
                int to = slide.toRow() * size + slide.toColumn();
                origins[to] = slide.merges() ? NO_ORIGIN : before[from];
                carrier = from == carrierBefore ? to : carrier;
            }
            now = board.move(move).toArray();
        }
        return Board.of(start);
    }

    /** The nearest tile on one side or the other, if it has never merged, or else -1. */
    private int neighbour(long[][] rows, int cell, Direction axis, int[] origins) {
        int size = rows.length;
        boolean horizontal = axis == Direction.LEFT || axis == Direction.RIGHT;
        List<Integer> found = new ArrayList<>();
        for (int sign = -1; sign <= 1; sign += 2) {
            int place = horizontal ? cell % size : cell / size;
            for (int distance = sign; place + distance >= 0 && place + distance < size; distance += sign) {
                int other = cell + distance * (horizontal ? 1 : size);
                if (rows[other / size][other % size] != 0) {
                    found.add(other);
                    break;
                }
            }
        }
        found.removeIf(other -> origins[other] == NO_ORIGIN);
        return found.isEmpty() ? -1 : found.get(random.nextInt(found.size()));
    }
}

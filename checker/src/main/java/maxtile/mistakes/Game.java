package maxtile.mistakes;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import maxtile.board.Board;
import maxtile.board.Direction;
import org.jspecify.annotations.Nullable;

/**
 * The boards that some rules reach from one start. Each is built once and remembers its moves, so a wrong search can be
 * written as naively as its author wrote it and still run in microseconds.
 */
final class Game {
    final State start;

    private final Rules rules;
    private final int size;
    private final Map<State, State> states = new HashMap<>();

    Game(Board board, Rules rules) {
        this.rules = rules;
        size = board.size();
        byte[] cells = new byte[size * size];
        for (int cell = 0; cell < cells.length; cell++) {
            long tile = board.tile(cell / size, cell % size);
            cells[cell] = (byte) (tile == 0 ? 0 : Long.numberOfTrailingZeros(tile));
        }
        start = stateOf(cells);
    }

    static long tileOf(int exponent) {
        return exponent == 0 ? 0 : 1L << exponent;
    }

    private State stateOf(byte[] cells) {
        return states.computeIfAbsent(new State(cells), fresh -> fresh);
    }

    final class State {
        final long largest;

        private final byte[] cells;
        private final int hash;
        private final @Nullable State[] next = new State[4];

        private State(byte[] cells) {
            this.cells = cells;
            hash = Arrays.hashCode(cells);
            int top = 0;
            for (byte exponent : cells) {
                top = Math.max(top, exponent);
            }
            largest = tileOf(top);
        }

        @SuppressWarnings("EnumOrdinal") // An EnumMap for each state would double the memory.
        State move(Direction direction) {
            State moved = next[direction.ordinal()];
            if (moved == null) {
                moved = stateOf(rules.move(cells, size, direction));
                next[direction.ordinal()] = moved;
            }
            return moved;
        }

        /** The sum of each tile to the given power: 0 counts the tiles, and 1 adds them up. */
        long total(int power) {
            long total = 0;
            for (byte exponent : cells) {
                total += exponent == 0 ? 0 : 1L << (exponent * power);
            }
            return total;
        }

        int count(long tile) {
            int count = 0;
            for (byte exponent : cells) {
                count += tileOf(exponent) == tile ? 1 : 0;
            }
            return count;
        }

        /** What the real game would have scored for building these tiles. */
        long points() {
            long points = 0;
            for (byte exponent : cells) {
                points += exponent * tileOf(exponent);
            }
            return points;
        }

        Board toBoard() {
            long[][] rows = new long[size][size];
            for (int cell = 0; cell < cells.length; cell++) {
                rows[cell / size][cell % size] = tileOf(cells[cell]);
            }
            return Board.of(rows);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof State state && Arrays.equals(cells, state.cells);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}

package maxtile.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a board's cells lie in a recorded array. That is learnt from where the input is seen to lie. */
final class Layout {
    /** The first cell's row and column, and for a flat array the distance from row to row. */
    private record Offset(int skip, int stride) {}

    private final Grid input;
    private final Grid.Pool pool;
    private final int size;
    private final Map<String, Optional<Grid>> read = new HashMap<>();
    private @Nullable Offset square;
    private @Nullable Offset flat;

    /** Whether no array held the input with a tile beside it. An array that is not initialised may. */
    private boolean bordersStartEmpty = true;

    private boolean leaks;
    private final Set<String> withTileBeside = new HashSet<>();
    private final Set<String> holdersSeenClear = new HashSet<>();

    Layout(Grid input, Grid.Pool pool) {
        this.input = input;
        this.pool = pool;
        size = input.size();
    }

    /**
     * The board in a recorded array, or null if the array is of a kind that has not held the input. The holder names a
     * variable for as long as it lives: a new one may begin with what the last left in memory.
     */
    @Nullable
    Grid gridIn(String holder, String cells) {
        Optional<Grid> known = read.get(cells);
        if (known == null) {
            known = Optional.ofNullable(find(cells));
            read.put(cells, known);
        }
        if (withTileBeside.contains(cells)) {
            leaks |= holdersSeenClear.contains(holder);
            bordersStartEmpty &= leaks || known.orElse(null) != input;
        } else if (square != null) {
            holdersSeenClear.add(holder);
        }
        return known.orElse(null);
    }

    private @Nullable Grid find(String cells) {
        long[][] array = parse(cells);
        if (array.length == size) {
            return cut(array, new Offset(0, 0));
        }
        if (array.length == 1 && array[0].length == size * size) {
            return cut(array, new Offset(0, size));
        }
        Grid grid = findInLarger(array, array.length == 1);
        if (array.length > 1 && square != null && hasTileBeside(array, square.skip())) {
            withTileBeside.add(cells);
        }
        return grid;
    }

    private @Nullable Grid findInLarger(long[][] array, boolean isFlat) {
        List<Offset> usual = isFlat
                ? List.of(
                        new Offset(0, size),
                        new Offset(1, size),
                        new Offset(size + 2, size + 1),
                        new Offset(size + 3, size + 2))
                : List.of(new Offset(0, 0), new Offset(1, 0));
        for (Offset offset : usual) {
            // Only the first sighting counts: a later board may hold the input by chance, one cell further in.
            if ((isFlat ? flat : square) == null && cut(array, offset) == input) {
                // What could not be read before may be readable now.
                read.values().removeIf(Optional::isEmpty);
                flat = isFlat ? offset : flat;
                square = isFlat ? square : offset;
            }
        }
        Offset learnt = isFlat ? flat : square;
        return learnt == null ? null : cut(array, learnt);
    }

    /** Whether tiles came to lie outside the cells that the input was read into. Those cells are then not the board. */
    boolean leaks() {
        return leaks && bordersStartEmpty;
    }

    private boolean hasTileBeside(long[][] array, int first) {
        for (int row = 0; row < array.length && row <= first + size; row++) {
            for (int column = 0; column < array[row].length && column <= first + size; column++) {
                boolean isBeside = Math.min(row, column) < first || Math.max(row, column) == first + size;
                long cell = array[row][column];
                if (isBeside && cell > 1 && cell <= input.largest() && Long.bitCount(cell) == 1) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Cells that a short row lacks are empty. */
    private Grid cut(long[][] array, Offset offset) {
        long[][] rows = new long[size][size];
        for (int row = 0; row < size; row++) {
            int line = offset.stride() == 0 ? offset.skip() + row : 0;
            int first = offset.skip() + row * offset.stride();
            for (int column = 0;
                    column < size && line < array.length && first + column < array[line].length;
                    column++) {
                rows[row][column] = array[line][first + column];
            }
        }
        return pool.of(rows);
    }

    private static long[][] parse(String cells) {
        List<long[]> rows = new ArrayList<>();
        long[] row = new long[cells.length() / 2 + 1];
        int count = 0;
        for (int start = 0, at = 0; at <= cells.length(); at++) {
            char symbol = at == cells.length() ? '/' : cells.charAt(at);
            if (symbol == ' ' || symbol == '/') {
                if (at > start) {
                    row[count++] = number(cells.substring(start, at));
                }
                start = at + 1;
            }
            if (symbol == '/') {
                rows.add(Arrays.copyOf(row, count));
                count = 0;
            }
        }
        return rows.toArray(new long[0][]);
    }

    private static long number(String word) {
        try {
            return Long.parseLong(word);
        } catch (NumberFormatException noTile) {
            return -1;
        }
    }
}

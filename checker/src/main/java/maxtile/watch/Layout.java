package maxtile.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    Layout(Grid input, Grid.Pool pool) {
        this.input = input;
        this.pool = pool;
        size = input.size();
    }

    /** The board in a recorded array, or null if the array is of a kind that has not held the input. */
    @Nullable
    Grid gridIn(String cells) {
        Optional<Grid> known = read.get(cells);
        if (known == null) {
            known = Optional.ofNullable(find(parse(cells)));
            read.put(cells, known);
        }
        return known.orElse(null);
    }

    private @Nullable Grid find(long[][] array) {
        if (array.length == size) {
            return cut(array, new Offset(0, 0));
        }
        if (array.length == 1 && array[0].length == size * size) {
            return cut(array, new Offset(0, size));
        }
        boolean isFlat = array.length == 1;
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

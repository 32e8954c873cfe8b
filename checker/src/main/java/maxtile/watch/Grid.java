package maxtile.watch;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Symmetry;
import org.jspecify.annotations.Nullable;

/** A square of numbers that a program held, which need not be a legal board. Equal grids of one pool are one object. */
@SuppressWarnings("EnumOrdinal") // Images and moves are looked up for every pass, so they are kept in arrays.
public final class Grid {
    /** Makes each grid once, so that what is worked out for it is worked out once. */
    static final class Pool {
        private final Map<String, Grid> grids = new HashMap<>();

        Grid of(long[][] rows) {
            return grids.computeIfAbsent(Arrays.deepToString(rows), key -> new Grid(rows, this));
        }
    }

    static final List<Direction> DIRECTIONS = List.of(Direction.values());
    static final List<Symmetry> SYMMETRIES = List.of(Symmetry.values());

    private final long[][] rows;
    private final Pool pool;

    private final long largest;

    private final @Nullable Grid[] images = new Grid[SYMMETRIES.size()];
    private final @Nullable Grid[] moves = new Grid[DIRECTIONS.size()];

    private @Nullable Grid shape;

    private Grid(long[][] rows, Pool pool) {
        this.rows = rows;
        this.pool = pool;
        largest = Arrays.stream(rows).flatMapToLong(Arrays::stream).max().orElse(0);
    }

    public long[][] toArray() {
        return Symmetry.SAME.of(rows);
    }

    long largest() {
        return largest;
    }

    /** Only for a legal grid. */
    public Board board() {
        return Board.of(rows);
    }

    Grid image(Symmetry symmetry) {
        Grid image = images[symmetry.ordinal()];
        if (image == null) {
            image = pool.of(symmetry.of(rows));
            images[symmetry.ordinal()] = image;
        }
        return image;
    }

    /** The one of its eight images that stands for them all. Many programs turn the board and never turn it back. */
    Grid shape() {
        Grid known = shape;
        if (known == null) {
            known = this;
            for (Symmetry symmetry : SYMMETRIES) {
                image(symmetry).shape = this;
            }
        }
        return known;
    }

    /** Only for a legal grid. */
    Grid move(Direction direction) {
        Grid moved = moves[direction.ordinal()];
        if (moved == null) {
            moved = pool.of(Board.of(rows).move(direction).toArray());
            moves[direction.ordinal()] = moved;
        }
        return moved;
    }

    /** How many cells differ. */
    int distance(Grid other) {
        int distance = 0;
        for (int row = 0; row < rows.length && other != this; row++) {
            for (int column = 0; column < rows.length; column++) {
                distance += rows[row][column] == other.rows[row][column] ? 0 : 1;
            }
        }
        return distance;
    }
}

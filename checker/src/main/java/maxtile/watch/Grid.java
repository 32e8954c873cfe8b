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
@SuppressWarnings("EnumOrdinal") // Images and moves are looked up millions of times, so they are kept in arrays.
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

    /** What is not 0, in rising order. */
    private final long[] tiles;

    private final @Nullable Grid[] images = new Grid[SYMMETRIES.size()];
    private final @Nullable Grid[] moves = new Grid[DIRECTIONS.size()];
    private final boolean legal;
    private @Nullable Grid shape;

    private Grid(long[][] rows, Pool pool) {
        this.rows = rows;
        this.pool = pool;
        long[] found = new long[rows.length * rows.length];
        int count = 0;
        boolean allTiles = true;
        for (long[] row : rows) {
            for (long tile : row) {
                found[count] = tile;
                count += tile == 0 ? 0 : 1;
                allTiles &= tile >= 0 && tile <= Integer.MAX_VALUE && Long.bitCount(tile) <= 1;
            }
        }
        tiles = Arrays.copyOf(found, count);
        Arrays.sort(tiles);
        legal = allTiles;
    }

    int size() {
        return rows.length;
    }

    public long[][] toArray() {
        return Symmetry.SAME.of(rows);
    }

    public boolean isLegal() {
        return legal;
    }

    int tileCount() {
        return tiles.length;
    }

    long largest() {
        return tiles.length == 0 ? 0 : tiles[tiles.length - 1];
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

    /** Whether one move gives the other grid, or an image of it. */
    boolean leadsTo(Grid other) {
        for (int i = 0; legal && i < DIRECTIONS.size(); i++) {
            if (move(DIRECTIONS.get(i)).shape() == other.shape()) {
                return true;
            }
        }
        return false;
    }

    /** How many lines have gained at their far end since the earlier grid. After a move that way, none has. */
    int backflow(Grid earlier, Direction direction) {
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        boolean towardsFirst = direction == Direction.UP || direction == Direction.LEFT;
        int lines = 0;
        for (int line = 0; line < rows.length; line++) {
            long gain = 0;
            for (int i = 0; i < rows.length && gain <= 0; i++) {
                int along = towardsFirst ? rows.length - 1 - i : i;
                gain += vertical
                        ? rows[along][line] - earlier.rows[along][line]
                        : rows[line][along] - earlier.rows[line][along];
            }
            lines += gain > 0 ? 1 : 0;
        }
        return lines;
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

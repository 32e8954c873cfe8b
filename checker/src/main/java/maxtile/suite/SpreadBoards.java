package maxtile.suite;

import maxtile.board.Board;

/** Large boards with few tiles, every one of which the answer needs. A lost row, column or corner then shows. */
final class SpreadBoards {
    private SpreadBoards() {}

    /**
     * Equal tiles on both diagonals, in so many rings from the given one inward. Every move then meets them in every
     * row or column that has any, and they make one tile only if none is lost.
     */
    static Board cross(int size, int firstRing, int moves, long tile) {
        int rings = Math.min(Integer.highestOneBit(size / 2 - firstRing), 1 << Math.max(0, moves - 2));
        long[][] rows = new long[size][size];
        for (int ring = firstRing; ring < firstRing + rings; ring++) {
            int far = size - 1 - ring;
            rows[ring][ring] = tile;
            rows[ring][far] = tile;
            rows[far][ring] = tile;
            rows[far][far] = tile;
        }
        return Board.of(rows);
    }

    /** The same tiles from edge to edge of a larger board. Empty lines between them change no play. */
    static Board stretched(Board small, int size) {
        long[][] rows = new long[size][size];
        int last = small.size() - 1;
        for (int row = 0; row <= last; row++) {
            for (int column = 0; column <= last; column++) {
                rows[row * (size - 1) / last][column * (size - 1) / last] = small.tile(row, column);
            }
        }
        return Board.of(rows);
    }
}

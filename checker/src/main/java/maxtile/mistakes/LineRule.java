package maxtile.mistakes;

/** One line's part of a move. Tiles are exponents, 0 is an empty cell, and the wall is at index 0. */
@FunctionalInterface
interface LineRule {
    LineRule CORRECT = line -> {
        closeGaps(line);
        mergeNeighbours(line);
        closeGaps(line);
    };

    /** The direction is not played at all. */
    LineRule IDLE = line -> {};

    void apply(byte[] line);

    static void closeGaps(byte[] line) {
        int filled = 0;
        for (int i = 0; i < line.length; i++) {
            byte tile = line[i];
            line[i] = 0;
            if (tile != 0) {
                line[filled++] = tile;
            }
        }
    }

    static void mergeNeighbours(byte[] line) {
        for (int i = 0; i + 1 < line.length; i++) {
            mergeWithNext(line, i);
        }
    }

    /** Returns whether the two were equal tiles. */
    static boolean mergeWithNext(byte[] line, int i) {
        boolean equal = line[i] != 0 && line[i] == line[i + 1];
        if (equal) {
            line[i]++;
            line[i + 1] = 0;
        }
        return equal;
    }
}

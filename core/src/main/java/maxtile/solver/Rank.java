package maxtile.solver;

/** A tile as the search stores it: the exponent plus one, so that 0 is an empty cell, 1 the tile 1 and 53 the last. */
final class Rank {
    static final int MAX = 53;

    private Rank() {}

    /** The rank of the largest tile that is at most {@code value}. */
    static int of(long value) {
        return Long.SIZE - Bits.leadingZeros(value);
    }

    static long tile(int rank) {
        return (1L << rank) >>> 1;
    }
}

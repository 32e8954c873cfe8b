package maxtile.solver;

/**
 * The ways to go on from a {@link Position}, as bits. Each covers both moves on one axis.
 *
 * <p>The two crossing turns also name the wall that the lines rest against when they are crossed.
 */
final class Turn {
    /** Move along the lines again. */
    static final int ALONG = 1;

    /** Move across the lines as they lie with their heads against the wall. */
    static final int HEAD = 2;

    /** Move across the lines as they lie with their tails against the wall. */
    static final int TAIL = 4;

    static final int BOTH_WALLS = HEAD | TAIL;

    /** How many bits a set of turns takes. */
    static final int BITS = 3;

    private Turn() {}
}

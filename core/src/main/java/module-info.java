import org.jspecify.annotations.NullMarked;

/**
 * An exact solver for 2048 with no new tiles. Start with {@link maxtile.solver.Solver}.
 *
 * <p>No method takes or returns null.
 */
@NullMarked
module maxtile {
    // The few classes that are used of Commons IO are packed into the jar.
    requires static org.apache.commons.io;
    requires static org.jspecify;

    exports maxtile.board;
    exports maxtile.solver;
    exports maxtile.text;
}

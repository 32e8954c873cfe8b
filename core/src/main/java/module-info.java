import org.jspecify.annotations.NullMarked;

/**
 * An exact solver for 2048 with no new tiles. Start with {@link maxtile.solver.Solver}.
 *
 * <p>No method takes or returns null.
 */
@NullMarked
module maxtile {
    requires static org.jspecify;

    exports maxtile.board;
    exports maxtile.solver;
    exports maxtile.text;
}

package maxtile.solver;

/**
 * A copy of this process that takes a share of one proof. Only the native program, which has no threads and shows no
 * moves, brings one. Both walk the first moves in the same order, and the one that first comes to a branch searches it.
 */
final class Partner {
    private Partner() {}

    /** Both processes return from this. It does nothing if there is a partner already. */
    static void start() {}

    /** Whether this process is the one to search the next branch. */
    static boolean takesNextBranch() {
        return true;
    }

    /** Ends the partner, which never returns from this. Returns whether either has made the target. */
    static boolean meet(boolean hasMadeIt, boolean wasStopped) {
        return hasMadeIt;
    }
}

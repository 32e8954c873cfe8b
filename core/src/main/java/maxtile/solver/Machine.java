package maxtile.solver;

/** All that the search asks of the machine. Builds for other targets than the JVM bring their own. */
final class Machine {
    private Machine() {}

    static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** A build that prints only the tile need not look for a short way to it. */
    static boolean showsMoves() {
        return true;
    }

    static long heapBytes() {
        return Runtime.getRuntime().maxMemory();
    }
}

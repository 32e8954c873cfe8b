package maxtile.solver;

/** All that the search asks of the machine. Builds for other targets than the JVM bring their own. */
final class Machine {
    private Machine() {}

    static int cores() {
        return Runtime.getRuntime().availableProcessors();
    }

    static long heapBytes() {
        return Runtime.getRuntime().maxMemory();
    }
}

package maxtile.cli;

/** The exit codes. Programs rely on them. */
final class Exit {
    static final int FINE = 0;

    /** The program or file that was examined is at fault. */
    static final int FAILED = 1;

    static final int BAD_INPUT = 2;

    /** Stopped before a proof, or before a verdict. */
    static final int STOPPED = 3;

    static final int OUR_FAULT = 4;

    private Exit() {}
}

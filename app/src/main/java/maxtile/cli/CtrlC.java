package maxtile.cli;

/** Turns Ctrl-C into an interrupt, and gives the command time to print what it has and to clean up. */
final class CtrlC extends Thread {
    private static final long PATIENCE_MILLIS = 10_000;
    private static final long STEP_MILLIS = 50;

    private final Thread command;
    private final Terminal terminal;

    CtrlC(Thread command, Terminal terminal) {
        super("maxtile-ctrl-c");
        this.command = command;
        this.terminal = terminal;
    }

    @Override
    public void run() {
        command.interrupt();
        try {
            // The command halts the process when it is done, but no interrupt wakes it from a read.
            for (long waited = 0; waited < PATIENCE_MILLIS && !terminal.awaitingInput; waited += STEP_MILLIS) {
                command.join(STEP_MILLIS);
            }
        } catch (InterruptedException hurried) {
            interrupt();
        }
        Runtime.getRuntime().halt(Exit.STOPPED);
    }
}

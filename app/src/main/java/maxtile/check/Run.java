package maxtile.check;

/** What one process did. Of a long output, only the start and the end are kept. */
public record Run(Ending ending, int exitCode, String output, String errors) {
    public enum Ending {
        EXITED,
        TIMED_OUT,
        /** Stopped for printing more than the cap. */
        FLOODED
    }

    boolean succeeded() {
        return ending == Ending.EXITED && exitCode == 0;
    }
}

package maxtile.check;

/** What one process did. Of a long output, only the start and the end are kept. */
public record Run(Ending ending, int exitCode, String output, String errors) {
    public enum Ending {
        EXITED,
        TIMED_OUT,
        /** Stopped for printing more than the cap. */
        FLOODED
    }

    /** Whether it printed this number and nothing else. */
    public boolean printedOnly(long answer) {
        return output.strip().equals(Long.toString(answer));
    }

    boolean succeeded() {
        return ending == Ending.EXITED && exitCode == 0;
    }
}

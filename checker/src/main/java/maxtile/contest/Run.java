package maxtile.contest;

/** What one run did. Of a long output, only the start and the end are kept. Memory that was not measured is 0. */
public record Run(Ending ending, int exitCode, String output, String errors, long millis, long peakKilobytes) {
    public enum Ending {
        EXITED,
        TIMED_OUT,
        /** Stopped long past the limit, though it had used little of the processor. */
        STALLED,
        /** Stopped for printing more than the cap. */
        FLOODED,
        /** Stopped for using more memory than the contest allows. */
        OUT_OF_MEMORY
    }

    /** Whether it printed this number and nothing else. */
    public boolean printedOnly(long answer) {
        return output.strip().equals(Long.toString(answer));
    }

    public boolean succeeded() {
        return ending == Ending.EXITED && exitCode == 0;
    }

    public Run withOutput(String text) {
        return new Run(ending, exitCode, text, errors, millis, peakKilobytes);
    }

    public Run withErrors(String text) {
        return new Run(ending, exitCode, output, text, millis, peakKilobytes);
    }
}

package maxtile.diagnosis;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The result of a check, with all that its views need. The failure is null on a pass. */
public record Report(
        Verdict verdict,
        int moves,
        Usage usage,
        Listing listing,
        @Nullable Failure failure,
        Explanation explanation) {
    /** Over all the boards that were run. Time or memory that was not measured is 0. */
    public record Usage(int boards, long slowestMillis, Duration timeLimit, long peakKilobytes) {}
}

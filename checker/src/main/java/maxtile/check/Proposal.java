package maxtile.check;

import java.util.Locale;
import java.util.Optional;
import maxtile.diagnosis.Failure;
import maxtile.fence.Fence;

/**
 * What became of another version.
 *
 * @param failure its own, if it was built and failed
 */
public record Proposal(Outcome outcome, Optional<Failure> failure) {
    public enum Outcome {
        MENDS,
        FAILS,
        UNRELATED,
        INCOMPLETE;

        /** The name in JSON, and of its texts. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Proposal of(Outcome outcome) {
        return new Proposal(outcome, Optional.empty());
    }

    /** The name of its texts. */
    public String name() {
        return outcome != Outcome.FAILS
                ? outcome.toString()
                : failure.map(own ->
                                Fence.hasStopped(own.run().exitCode(), own.run().errors()) ? "fenced" : "fails")
                        .orElse("unbuilt");
    }
}

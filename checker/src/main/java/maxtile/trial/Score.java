package maxtile.trial;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a text did on some boards.
 *
 * @param misses how far from right it was on each board that it was asked, in the order of asking
 * @param outputs what it printed on them
 * @param isComplete whether it was asked them all
 */
public record Score(Map<Probe, Integer> misses, List<String> outputs, long slowestMillis, boolean isComplete) {
    public int total() {
        return misses.values().stream().mapToInt(miss -> miss).sum();
    }

    public boolean passes() {
        return isComplete && total() == 0;
    }

    /** From 0 for a text that is always right to 1 for one that never answers. */
    public double distance() {
        return (double) total() / Probe.NO_ANSWER / Math.max(1, misses.size());
    }

    public boolean lacksAnAnswer() {
        return misses.containsValue(Probe.NO_ANSWER);
    }

    /** On how many boards it ended and printed something. */
    public long printed() {
        return outputs.stream().filter(output -> !output.isEmpty()).count();
    }

    Optional<Probe> firstMiss() {
        return misses.keySet().stream().filter(probe -> on(probe) > 0).findFirst();
    }

    int on(Probe probe) {
        return misses.getOrDefault(probe, Probe.NO_ANSWER);
    }

    /** Whether it gave no answer on a board where the other text gave one. */
    public boolean isRuinedBeside(Score other) {
        return misses.keySet().stream()
                .anyMatch(probe -> on(probe) == Probe.NO_ANSWER && other.on(probe) < Probe.NO_ANSWER);
    }
}

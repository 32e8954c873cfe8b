package maxtile.mend;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A text to search on from: it is nearer to right than the one that it was edited from, or its edit is presumed.
 *
 * @param left how far it is from right, on average over the boards
 * @param misses how far on each board that it gets wrong
 * @param cost of its last edit
 */
record Gain(Revisions text, double left, Map<Probe, Integer> misses, int cost, boolean isPresumed) {
    static final Comparator<Gain> NEAREST =
            Comparator.comparingDouble(Gain::left).thenComparingInt(Gain::cost);

    /**
     * The nearest first. Of texts that do the same on every board, only the plainest. Half the places are kept for
     * presumed edits, since two faults may cancel, and mending either alone then spoils boards.
     */
    static List<Revisions> best(List<Gain> gains, int count) {
        Set<Map<Probe, Integer>> seen = new HashSet<>();
        List<Gain> distinct = gains.stream()
                .sorted(NEAREST)
                .filter(gain -> seen.add(gain.misses))
                .toList();
        return Stream.concat(distinct.stream().filter(Gain::isPresumed).limit(count / 2), distinct.stream())
                .distinct()
                .limit(count)
                .sorted(NEAREST)
                .map(Gain::text)
                .toList();
    }
}

package maxtile.watch;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds where a program stayed, in a recording that was cut off. */
final class EndlessLoop {
    /** More passes than a search of five moves has boards, or a board has cells. */
    private static final int PASSES = 2000;

    /** Far deeper than any search. */
    private static final int DEPTH = 300;

    private EndlessLoop() {}

    /** The head of the outermost loop that the second half never leaves, or the call by which it keeps going down. */
    static Optional<Place> in(Trace trace) {
        if (trace.complete || trace.length() == 0) {
            return Optional.empty();
        }
        Call call = trace.call(trace.length() - 1);
        if (call.depth > DEPTH) {
            // The last few calls may be helpers. Well above them, every call is the recursion's.
            while (call.caller != null && call.depth > DEPTH / 2) {
                call = call.caller;
            }
            return Optional.of(new Place(call.caller == null ? "" : call.caller.function, call.site));
        }
        int[] ending = IntStream.range(trace.length() / 2, trace.length())
                .filter(event -> trace.line(event) > 0)
                .toArray();
        return Arrays.stream(ending)
                .boxed()
                .min(Comparator.comparingInt((Integer event) -> trace.call(event).depth)
                        .thenComparingInt(trace::line))
                .filter(head -> Arrays.stream(ending)
                                .filter(event ->
                                        trace.call(event) == trace.call(head) && trace.line(event) == trace.line(head))
                                .count()
                        >= PASSES)
                .map(head -> new Place(trace.call(head).function, trace.line(head)));
    }
}

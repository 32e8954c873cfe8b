package maxtile.watch;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A stretch of a trace in which a move may be played. The board before it is read at the event {@code origin}, which is
 * {@code from} except in a recursion, where it is the parent's start. The ordinal counts the spans of one call or loop.
 */
record Span(Trace trace, int origin, int from, int to, int ordinal) {
    boolean isAtSamePlaceAs(Span other) {
        return ordinal == other.ordinal && trace.call(to).function.equals(other.trace.call(other.to).function);
    }

    boolean contains(Span other) {
        return other.trace == trace && other.from >= from && other.to <= to;
    }

    /** The lines that ran. */
    Set<Integer> lines() {
        return IntStream.rangeClosed(from, to)
                .map(trace::line)
                .filter(line -> line > 0)
                .boxed()
                .collect(Collectors.toSet());
    }
}

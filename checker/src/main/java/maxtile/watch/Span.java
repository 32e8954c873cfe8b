package maxtile.watch;

import java.util.BitSet;

/**
 * A stretch of a trace in which a move may be played. The board before it is read at the event {@code origin}, which is
 * {@code from} except in a recursion, where it is the parent's start. The ordinal counts the spans of one call or loop.
 */
record Span(Trace trace, int origin, int from, int to, int ordinal) {
    /** The lines that ran, as bits. */
    BitSet lines() {
        BitSet lines = new BitSet();
        for (int event = from; event <= to; event++) {
            lines.set(trace.line(event));
        }
        lines.clear(0);
        return lines;
    }
}

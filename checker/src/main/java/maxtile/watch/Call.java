package maxtile.watch;

import org.jspecify.annotations.Nullable;

/** One call of one of the program's functions, as a range of a trace's events. */
final class Call {
    final String function;

    final @Nullable Call caller;
    final int depth;

    /** The caller's line. */
    final int site;

    final int start;

    /** The event of its return, or -1 if the recording ends first. */
    int end = -1;

    /** The event of its latest line, while the trace is being read. */
    int lastLine = -1;

    Call(String function, @Nullable Call caller, int site, int start) {
        this.function = function;
        this.caller = caller;
        depth = caller == null ? 0 : caller.depth + 1;
        this.site = site;
        this.start = start;
    }
}

package maxtile.watch;

import java.util.List;
import maxtile.board.Board;
import maxtile.messages.Message;

/**
 * Runs a program with its grids copied as it goes. A recording is text, a record to a line:
 *
 * <pre>
 *   g PLACE 2 0 4/0 0 8/...   a variable now holds this grid; rows are parted by "/", and a flat one has none
 *   c FUNCTION                a call begins
 *   l LINE                    this line is about to run
 *   r                         the call returns
 *   e                         the program has ended, so nothing is missing
 * </pre>
 *
 * <p>A grid comes before the event that it belongs to, and only when it has changed. A local place is named
 * "function:variable", one of a stack of grids ends in "[index]", and a call's result is "return". Of a larger array
 * only the first N + 2 rows and columns are given.
 */
public interface Recorder {
    /** Says why the program cannot be recorded. */
    final class Unavailable extends Exception {
        private final Message reason;

        public Unavailable(Message reason) {
            super(reason.key());
            this.reason = reason;
        }

        public Message reason() {
            return reason;
        }
    }

    /** A recording is cut off after so many events. */
    record Request(Board board, int events) {}

    List<String> record(List<Request> requests) throws Unavailable;
}

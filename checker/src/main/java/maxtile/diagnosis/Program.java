package maxtile.diagnosis;

import java.time.Duration;
import java.util.List;
import maxtile.board.Board;
import maxtile.contest.Stopped;
import maxtile.watch.Recorder;

/**
 * Someone's program, as far as a check needs to know it: boards in, runs out. Any method throws {@link Stopped} when
 * the user has asked for the check to end.
 */
public interface Program extends Recorder {
    /** The runs of some boards, in the boards' order. Closing it drops those that were not asked for. */
    interface Batch extends AutoCloseable {
        Run next();

        @Override
        void close();
    }

    /** What the language's own tools say: a sanitizer's report of one run, and the compiler's warnings that matter. */
    record Inspection(String report, List<String> warnings) {
        public static final Inspection NONE = new Inspection("", List.of());
    }

    Listing listing();

    Duration timeLimit();

    /** Where it does not, as in a browser, only a hang is held against the program. */
    default boolean runsAtJudgesSpeed() {
        return true;
    }

    /** Runs may go side by side, and share whatever a program cannot tell from a fresh process. */
    Batch start(List<Board> boards, Duration limit);

    /** A run as a judge makes it: in a fresh process, with nothing beside it. */
    Run runAlone(Board board);

    /** A hint that recordings will be asked for, so that their build can begin. */
    default void prepareToRecord() {}

    default void prepareToInspect() {}

    default Inspection inspect(Board board) {
        return Inspection.NONE;
    }
}

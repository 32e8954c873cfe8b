package maxtile.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Message;
import maxtile.mistakes.Model;
import maxtile.replay.Play;
import maxtile.watch.Sighting;

/** One thing that runs have shown about a failure, with its evidence. */
public sealed interface Finding {
    /** What the log of its blocks shows on the counterexample. */
    record Seen(Sighting sighting) implements Finding {}

    /**
     * A listed mistake whose model predicts every answer.
     *
     * @param form empty unless it has words of its own
     * @param directions those that are wrong in every model that fits
     * @param example a line that it moves wrongly
     * @param play how it comes by its answer on the counterexample
     */
    record Mistake(String name, String form, List<Direction> directions, Optional<Model.Example> example, Play play)
            implements Finding {}

    /** Where a run ended or stayed. The fault may lie elsewhere. The words are the tool's own. */
    record Halt(Kind kind, int line, String words) implements Finding {
        public enum Kind {
            CRASH,
            SANITIZER,
            ENDLESS
        }
    }

    /** On a board that no move changes, it overlooked the largest tile when that was in one of these cells. */
    record Unscored(Board board, List<Integer> cells) implements Finding {}

    /** Something that answers alone show. The name is that of its texts, which take the values. */
    record Fact(String name, List<Object> values) implements Finding {
        static Fact of(String name, Object... values) {
            return new Fact(name, List.of(values));
        }

        public Message message() {
            return new Message("fact." + name, values);
        }
    }

    /** The compiler's own words. */
    record Warning(String text) implements Finding {}

    /** Why no copy was run: it needs this call, which could reach outside its folder. */
    record Fenced(int line, String name) implements Finding {}

    static <T extends Finding> Stream<T> among(List<Finding> findings, Class<T> type) {
        return findings.stream().filter(type::isInstance).map(type::cast);
    }

    static Optional<Sighting> sightingAmong(List<Finding> findings) {
        return among(findings, Seen.class).map(Seen::sighting).findFirst();
    }
}

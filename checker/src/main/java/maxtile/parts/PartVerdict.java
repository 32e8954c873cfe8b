package maxtile.parts;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import maxtile.board.Direction;

/**
 * What runs have shown of one part of a program.
 *
 * @param function the learner's name for it, if it is a whole function
 * @param directions those that a move block plays; none for a block that turns, and for the other kinds
 * @param lines a move block's first and last, and otherwise none
 */
public record PartVerdict(
        Kind kind,
        Standing standing,
        String function,
        List<Direction> directions,
        List<Integer> lines,
        Optional<Misplay> misplay) {
    /** The names are those in JSON, and of their texts. */
    public enum Kind {
        MOVE("move", "move"),
        /** A function that blocks call for a line, a cell or a slide. */
        HELPER("move", "helper"),
        TURN("move", "turn"),
        SEARCH("search", "search"),
        OUTPUT("output", "output");

        public final String part;
        public final String text;

        Kind(String part, String text) {
            this.part = part;
            this.text = text;
        }
    }

    public enum Standing {
        RIGHT,
        WRONG,
        UNKNOWN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static PartVerdict of(Kind kind, Standing standing) {
        return new PartVerdict(kind, standing, "", List.of(), List.of(), Optional.empty());
    }

    public boolean isWrong() {
        return standing == Standing.WRONG;
    }
}

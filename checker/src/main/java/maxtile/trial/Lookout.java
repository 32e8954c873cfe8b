package maxtile.trial;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Run;
import maxtile.edits.Edit;
import maxtile.edits.Splice;

/** Runs edited texts with a lowered move limit, for what they print on the way and not for their answers. */
public final class Lookout {
    public static final int MOVES = Shortening.MOVES;

    /** Several times what a whole logged search of so few moves takes in Python. */
    private static final Duration LIMIT = Duration.ofMillis(200);

    private final Scorer quick;
    private final List<Splice> logging;

    public Lookout(Scorer quick, List<Splice> logging) {
        this.quick = quick;
        this.logging = logging;
    }

    /** The reader is given the means to run each changed text on a board. */
    public <T> Map<List<Edit>, T> each(
            List<Edit> settled, List<List<Edit>> changes, Function<Function<Board, Run>, T> reader) {
        return quick.variants.each(
                Stream.concat(logging.stream(), quick.splicesOf(settled).stream())
                        .toList(),
                changes,
                quick::splicesOf,
                quick.shortening::of,
                (change, variant) -> reader.apply(board -> variant.run(quick.form.input(board), LIMIT, 3)));
    }
}

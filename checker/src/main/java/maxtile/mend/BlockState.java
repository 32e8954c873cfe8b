package maxtile.mend;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import maxtile.board.Direction;
import maxtile.contest.Symmetry;
import maxtile.edits.Edit;
import maxtile.parts.Behaviour;
import maxtile.parts.Block;
import maxtile.parts.Misplay;
import maxtile.parts.Way;
import maxtile.parts.Wiring;
import maxtile.parts.Wirings;
import maxtile.source.Code;
import org.jspecify.annotations.Nullable;

/** What is known of one block so far. */
final class BlockState {
    final Block block;
    final List<Wiring> wirings;

    /** The likeliest of them, once it has been run. */
    @Nullable
    Wiring wiring;

    /** As its author wrote it. */
    @Nullable
    Behaviour seen;

    /** Once it is right, as written or as mended. */
    @Nullable
    Behaviour right;

    @Nullable
    Edit mend;

    Optional<Misplay> misplay = Optional.empty();

    BlockState(Code code, Block block) {
        this.block = block;
        wirings = Wirings.of(code, block);
    }

    boolean movesRightAsWritten() {
        return right != null && mend == null && !block.turns();
    }

    /** It looked like a turn, and turns nothing. */
    boolean onlyCopies() {
        return block.turns()
                && mend == null
                && right != null
                && ways().stream().allMatch(way -> way.symmetry() == Symmetry.SAME);
    }

    /** Nothing is known of it after all. */
    void forget() {
        right = null;
        mend = null;
        misplay = Optional.empty();
    }

    Set<Way> ways() {
        return right != null ? right.certain() : Set.of();
    }

    List<Direction> directions() {
        return ways().stream()
                .flatMap(way -> way.direction().stream())
                .distinct()
                .sorted()
                .toList();
    }
}

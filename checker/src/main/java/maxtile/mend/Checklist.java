package maxtile.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.board.Direction;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.parts.Block;
import maxtile.parts.Effects;
import maxtile.parts.Misplay;
import maxtile.parts.PartVerdict;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.source.Statement;

/** Says which part each edit belongs to, and so how each part stands. */
final class Checklist {
    private final Code code;
    private final MoveMender moves;
    private final Map<Block, Effects> effects = new HashMap<>();

    Checklist(Code code, MoveMender moves) {
        this.code = code;
        this.moves = moves;
    }

    /** A block that was seen to be right is left alone, but for what it does for the search. */
    boolean mayTry(Edit edit) {
        return edit.splices().stream()
                .allMatch(splice -> moves.states.stream()
                        .noneMatch(state -> state.right != null
                                && isSure(state)
                                && state.block.runs(
                                        edit.isPasted() ? splice.reach().first() : edit.at().first)
                                && !servesTheSearch(edit, state.block)));
    }

    private boolean servesTheSearch(Edit edit, Block block) {
        Effects own = effects.computeIfAbsent(
                block,
                same -> Effects.of(
                        code,
                        Stream.concat(block.core().stream(), block.helpers().stream())
                                .sorted(Comparator.comparingInt(each -> each.first))
                                .toList()));
        return edit.kind().servesTheSearch()
                || own.areNamedIn(
                        edit.kind() == EditKind.INSERT
                                ? edit.after()
                                : code.tokens.text(edit.at().head()));
    }

    private boolean isSure(BlockState state) {
        return !moves.isLoneMirror(state);
    }

    /** Whether every move and turn is known to be right, as written or as mended. */
    boolean coversTheMoves() {
        return !moves.states.isEmpty()
                && moves.states.stream().allMatch(state -> state.right != null && isSure(state))
                && (moves.directions() == Direction.values().length || moves.hasTurning);
    }

    private boolean isOf(Edit edit, BlockState state) {
        Statement at = edit.at();
        boolean handlesCells = state.block.range().contains(at.first)
                || state.right == null
                || !isSure(state)
                || (at.first > state.block.range().last() && !code.cells(at).isEmpty());
        return edit.equals(state.mend)
                ? state.block.helpers().stream()
                        .noneMatch(helper -> helper.range().contains(at.first))
                : isFound(edit)
                        && state.block.home().contains(at.first)
                        && handlesCells
                        && !servesTheSearch(edit, state.block);
    }

    private boolean isOf(Edit edit, Statement helper, BlockState user) {
        return helper.range().contains(edit.at().first)
                && !isOfOutput(edit)
                && !(isFound(edit) && servesTheSearch(edit, user.block));
    }

    /** Whether the search for small edits found it, and not the trial of a block or of the prints. */
    boolean isFound(Edit edit) {
        return !isOfOutput(edit) && moves.states.stream().noneMatch(state -> edit.equals(state.mend));
    }

    static boolean isOfOutput(Edit edit) {
        return edit.kind() == EditKind.DEBUG_PRINT || edit.kind() == EditKind.PRINT_RESULT;
    }

    boolean isOfSearch(Edit edit) {
        return isFound(edit)
                && moves.states.stream()
                        .noneMatch(state -> isOf(edit, state)
                                || state.block.helpers().stream().anyMatch(helper -> isOf(edit, helper, state)));
    }

    /**
     * In the order of the text. Empty if no block was found.
     *
     * @param edits those that are borne out
     * @param isFix whether the program passes with them, which shows that all else is right
     */
    List<PartVerdict> ofMoves(List<Edit> edits, boolean isFix) {
        List<PartVerdict> parts = new ArrayList<>();
        Map<Statement, List<BlockState>> users = new LinkedHashMap<>();
        for (BlockState state : moves.states) {
            List<Edit> own = edits.stream().filter(edit -> isOf(edit, state)).toList();
            Range range = own.stream()
                    .map(edit -> edit.at().head())
                    .reduce(
                            state.block.judged(code),
                            (one, other) -> new Range(
                                    Math.min(one.first(), other.first()), Math.max(one.last(), other.last())));
            parts.add(new PartVerdict(
                    state.block.turns() ? PartVerdict.Kind.TURN : PartVerdict.Kind.MOVE,
                    standing(!own.isEmpty(), isFix || isProven(state, edits)),
                    state.directions(),
                    lines(range),
                    state.misplay.filter(seen -> !own.isEmpty())));
            state.block
                    .helpers()
                    .forEach(helper -> users.computeIfAbsent(helper, same -> new ArrayList<>())
                            .add(state));
        }
        users.forEach((helper, states) -> {
            boolean isEdited = edits.stream().anyMatch(edit -> isOf(edit, helper, states.get(0)));
            boolean isProven = states.stream()
                    .anyMatch(state -> (isFix || isProven(state, edits))
                            && (state.mend == null
                                    || state.mend.kind() != EditKind.REWRITE
                                    || !edits.contains(state.mend)));
            Optional<Misplay> misplay = states.stream()
                    .filter(state -> state.mend != null && isOf(state.mend, helper, state))
                    .findFirst()
                    .flatMap(state -> state.misplay);
            parts.add(new PartVerdict(
                    PartVerdict.Kind.HELPER,
                    standing(isEdited, isProven),
                    states.stream()
                            .flatMap(state -> state.directions().stream())
                            .distinct()
                            .sorted()
                            .toList(),
                    lines(helper.range()),
                    misplay.filter(seen -> isEdited)));
        });
        parts.sort(Comparator.comparingInt(part -> part.lines().get(0)));
        return parts;
    }

    private boolean isProven(BlockState state, List<Edit> edits) {
        return state.right != null && isSure(state) && (state.mend == null || edits.contains(state.mend));
    }

    static PartVerdict.Standing standing(boolean isWrong, boolean isRight) {
        return isWrong
                ? PartVerdict.Standing.WRONG
                : isRight ? PartVerdict.Standing.RIGHT : PartVerdict.Standing.UNKNOWN;
    }

    private List<Integer> lines(Range range) {
        return List.of(
                code.tokens.get(range.first()).line(),
                code.tokens.get(range.last()).line());
    }
}

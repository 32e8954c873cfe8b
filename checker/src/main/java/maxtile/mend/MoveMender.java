package maxtile.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Splice;
import maxtile.parts.Aims;
import maxtile.parts.Behaviour;
import maxtile.parts.Block;
import maxtile.parts.BlockFinder;
import maxtile.parts.Misplay;
import maxtile.parts.Rewriter;
import maxtile.parts.Rig;
import maxtile.parts.Way;
import maxtile.parts.Wiring;
import maxtile.source.Code;
import maxtile.source.Statement;
import maxtile.trial.Budget;
import maxtile.trial.Variants;

/**
 * Judges each block by itself, and mends those that are wrong: by one small edit, else by a new function for its
 * lines, else by a rewrite. A block that halts may hide the others, so it goes round until nothing more is learned.
 */
final class MoveMender {
    private record Wired(BlockState state, Wiring wiring) {}

    final List<BlockState> states;
    final boolean hasTurning;

    private final Variants variants;
    private final Code code;
    private final Mender.Task task;
    private final Supplier<List<Edit>> table;
    private final Budget budget;

    MoveMender(Variants variants, Mender.Task task, Supplier<List<Edit>> table, Budget budget) {
        this.variants = variants;
        this.task = task;
        this.table = table;
        this.budget = budget;
        code = variants.code;
        List<Block> blocks = BlockFinder.blocksOf(code);
        states = new ArrayList<>(
                blocks.stream().map(block -> new BlockState(code, block)).toList());
        hasTurning = BlockFinder.turnsOutside(
                code, blocks.stream().filter(block -> !block.turns()).toList());
    }

    /** Only notes the blocks that are seen to be right. */
    void look(List<Edit> edits) {
        observe(states, edits);
        states.forEach(state -> state.right = state.seen != null && state.seen.isRight() ? state.seen : null);
    }

    /** The given edits, and the mends. */
    List<Edit> mend(List<Edit> given) {
        List<Edit> edits = given;
        Set<BlockState> incurable = new HashSet<>();
        for (boolean hasMended = true; hasMended && !budget.isSpent(); ) {
            List<BlockState> open = states.stream()
                    .filter(state -> state.right == null && !incurable.contains(state))
                    .toList();
            observe(open, edits);
            Aims aims = aims();

            hasMended = false;
            for (BlockState state : open) {
                Behaviour seen = state.seen;
                if (seen == null || budget.isSpent()) {
                    continue;
                }
                if (aims.areMet(state.block, seen, seen)) {
                    state.right = seen;
                } else if (seen.isWrong() || seen.isRight()) {
                    Edit mend = cure(state, seen, aims, edits).orElse(null);
                    hasMended |= mend != null;
                    edits = mend == null ? edits : with(edits, mend);
                    if (mend == null) {
                        incurable.add(state);
                    } else if (!state.block.range().contains(mend.at().first)) {
                        // What they share is mended for them all.
                        break;
                    }
                }
            }
        }
        states.removeIf(BlockState::onlyCopies);
        return withLoneMirrorMended(edits);
    }

    /** One block that only mirrors cannot bring one move to all four walls, unless something else helps it. */
    boolean isLoneMirror(BlockState state) {
        return state.block.turns()
                && state.ways().stream().noneMatch(Way::isQuarterTurn)
                && directions() <= 1
                && states.stream().filter(each -> each.block.turns()).count() == 1;
    }

    long directions() {
        return states.stream()
                .flatMap(state -> state.directions().stream())
                .distinct()
                .count();
    }

    private List<Edit> withLoneMirrorMended(List<Edit> edits) {
        List<Block> blocks = states.stream().map(state -> state.block).toList();
        return states.stream()
                .filter(state -> state.right != null
                        && directions() == 1
                        && isLoneMirror(state)
                        && !BlockFinder.turnsOutside(code, blocks))
                .findFirst()
                .flatMap(state -> cure(state, Objects.requireNonNull(state.seen), aims(), edits))
                .map(mend -> with(edits, mend))
                .orElse(edits);
    }

    private void observe(List<BlockState> open, List<Edit> edits) {
        List<Wired> all = open.stream()
                .flatMap(state -> state.wirings.stream().map(wiring -> new Wired(state, wiring)))
                .toList();
        Map<Wired, Behaviour> results = variants.each(
                withPrelude(edits),
                all,
                wired -> Rig.around(code, wired.state.block, wired.wiring),
                text -> text,
                (wired, rigged) -> Behaviour.study(wired.state.block, rigged, task.form()));
        for (BlockState state : open) {
            results.entrySet().stream()
                    .filter(result -> result.getKey().state == state)
                    .min(Comparator.comparingDouble(result -> result.getValue().doubt()))
                    .ifPresent(best -> {
                        state.wiring = best.getKey().wiring;
                        state.seen = best.getValue();
                    });
        }
    }

    private Aims aims() {
        Map<Block, Behaviour> latest = new LinkedHashMap<>();
        states.forEach(state -> Optional.ofNullable(state.right == null ? state.seen : state.right)
                .filter(seen -> seen.isSeen() || seen.isRight())
                .ifPresent(seen -> latest.put(state.block, seen)));
        return new Aims(code, latest, hasTurning);
    }

    private List<Splice> withPrelude(List<Edit> edits) {
        List<Splice> splices = new ArrayList<>(List.of(Rig.prelude(code)));
        splices.addAll(Edit.splicesOf(edits));
        return splices;
    }

    private Optional<Edit> cure(BlockState state, Behaviour seen, Aims aims, List<Edit> edits) {
        Block block = state.block;
        Wiring wiring = Objects.requireNonNull(state.wiring);
        Leads leads = new Leads(
                Misplay.of(seen, aims.of(block)).map(Misplay::mistakes).orElse(List.of()), Set.of());
        List<List<Edit>> rewritten = List.of(
                Rewriter.ofHelpers(code, block, wiring),
                Rewriter.ofBlock(code, block, wiring, aims.of(block)).stream().toList());
        List<List<Edit>> waves =
                new ArrayList<>(smallEdits(block, leads, rewritten.stream().anyMatch(some -> !some.isEmpty())));
        waves.addAll(rewritten);
        for (List<Edit> wave : waves) {
            boolean rewrites = wave.stream().anyMatch(edit -> edit.kind() == EditKind.REWRITE);
            List<Splice> settled = withPrelude(rewrites ? clearOf(edits, Edit.splicesOf(wave)) : edits);
            settled.addAll(Rig.around(code, block, wiring));
            Map<Edit, Behaviour> results = budget.isSpent() && !rewrites
                    ? Map.of()
                    : variants.each(
                            settled,
                            wave,
                            Edit::splices,
                            text -> text,
                            (edit, rigged) -> seen.tryEdit(block, rigged, task.form()));
            for (Map.Entry<Edit, Behaviour> result : results.entrySet()) {
                Behaviour mended = result.getValue();
                if (aims.areMet(block, mended, seen)
                        && (!block.turns() || mended.certain().stream().anyMatch(Way::isQuarterTurn))) {
                    Map<List<String>, Way> ways = new HashMap<>(aims.of(block));
                    mended.groups()
                            .forEach((selectors, passes) ->
                                    ways.computeIfPresent(selectors, (same, aim) -> mended.nearest(passes)));
                    state.misplay = Misplay.of(seen, ways);
                    state.right = mended;

                    state.mend = result.getKey();
                    return Optional.of(result.getKey());
                }
            }
        }
        return Optional.empty();
    }

    /** Pasted blocks have like faults, so what mended one comes first, and a rewrite of one shortens the search. */
    private List<List<Edit>> smallEdits(Block block, Leads leads, boolean canRewrite) {
        List<Edit> mends = states.stream()
                .map(state -> state.mend)
                .filter(Objects::nonNull)
                .toList();
        Set<String> words = new HashSet<>();
        IntStream.range(0, code.tokens.size())
                .filter(at -> block.runs(at) && code.tokens.isName(at))
                .forEach(at -> words.add(code.tokens.word(at)));
        List<Edit> edits = table.get().stream()
                .filter(edit -> (!edit.kind().servesTheSearch() || edit.kind() == EditKind.COPY_ROWS)
                        && !variants.needsOwnBuild(edit))
                .filter(edit -> belongs(edit, block, words))
                .sorted(Comparator.comparing((Edit edit) -> mends.stream()
                                .noneMatch(mend -> mend.family().equals(edit.family()) && mend.kind() == edit.kind()))
                        .thenComparing(leads.order(code, task.moves())))
                .toList();
        // A block that is the only wrong one has most likely a slip.
        boolean isAlone = states.stream()
                        .filter(state -> state.seen != null && state.seen.isWrong())
                        .count()
                == 1;
        int waves =
                !canRewrite || isAlone ? 3 : mends.stream().anyMatch(mend -> mend.kind() == EditKind.REWRITE) ? 1 : 2;
        return Waves.of(edits, waves, variants);
    }

    /** A step before the block that prepares one of its variables belongs to it too. */
    private boolean belongs(Edit edit, Block block, Set<String> words) {
        Statement at = edit.at();
        boolean touchesAnother = edit.splices().stream()
                .anyMatch(splice -> states.stream()
                        .anyMatch(other -> !other.block.equals(block)
                                && other.block.range().contains(splice.reach().first())
                                && !block.runs(splice.reach().first())));
        boolean prepares = at.kind == Statement.Kind.SIMPLE
                && at.owner() == block.first().owner()
                && block.first().ancestors().contains(at.parent)
                && at.first < block.first().first
                && code.tokens.has(at.head(), "=")
                && words.contains(code.tokens.word(code.tokens.find(at.first, at.last(), "=") - 1));
        return !touchesAnother
                && (block.runs(at.first)
                        || prepares
                        || (block.home().contains(at.first) && at.first < block.first().first));
    }

    private static List<Edit> with(List<Edit> edits, Edit mend) {
        return Stream.concat(clearOf(edits, mend.splices()).stream(), Stream.of(mend))
                .toList();
    }

    /** A rewrite takes the prints of its block with it. */
    private static List<Edit> clearOf(List<Edit> edits, List<Splice> rewrites) {
        return edits.stream()
                .map(edit -> edit.kind() != EditKind.DEBUG_PRINT
                        ? edit
                        : Edit.of(
                                edit.kind(),
                                edit.at(),
                                edit.splices().stream()
                                        .filter(splice -> rewrites.stream().noneMatch(splice::clashesWith))
                                        .toList(),
                                edit.before()))
                .filter(edit -> !edit.splices().isEmpty())
                .toList();
    }
}

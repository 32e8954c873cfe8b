package maxtile.mend;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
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
import maxtile.parts.Survey;
import maxtile.parts.Wiring;
import maxtile.source.Code;
import maxtile.source.Statement;
import maxtile.trial.Budget;
import maxtile.trial.Ledger;
import maxtile.trial.Variants;

/**
 * Judges each block by itself, and mends those that are wrong: by small edits, else by a new function for its lines,
 * else by a rewrite. A block that halts may hide the others, so it goes round until nothing more is learned.
 */
final class MoveMender {
    /** What makes a block right, and what it then does. */
    private record Cure(List<Edit> edits, Survey.Tried mended, boolean isGuess) {}

    /** Each small edit takes a block nearer to a right move. More than these change about as much as a rewrite. */
    private static final int MOST_STEPS = 3;

    private final Variants variants;
    private final Code code;
    private final Mender.Task task;
    private final Supplier<List<Edit>> table;
    private final Budget budget;
    private final Ledger ledger;
    private final Map<Block, Cure> cures = new LinkedHashMap<>();

    private Survey asWritten;

    MoveMender(Variants variants, Mender.Task task, Supplier<List<Edit>> table, Budget budget, Ledger ledger) {
        this.variants = variants;
        this.task = task;
        this.table = table;
        this.budget = budget;
        this.ledger = ledger;
        code = variants.code;
        asWritten = Survey.untried(code, BlockFinder.blocksOf(code));
    }

    /** Each block as it is now, mended or not. */
    Survey survey() {
        return asWritten.with(
                asWritten.edits(), cures.values().stream().map(Cure::mended).toList());
    }

    /** The given edits, and the mends. The budget ends the small edits alone: a rewrite costs only a few runs. */
    List<Edit> mend(List<Edit> given) {
        List<Edit> edits = given;
        Set<Block> done = new HashSet<>();
        for (int before = -1; before != cures.size(); ) {
            before = cures.size();
            asWritten = cures.isEmpty()
                    ? Survey.of(variants, edits, task.form())
                    : asWritten.retried(variants, edits, task.form(), block -> !done.contains(block));
            Aims aims = new Aims(survey());
            for (Survey.Tried tried : asWritten.blocks()) {
                Behaviour seen = tried.behaviour();
                if (seen == null || !(seen.isRight() || seen.isWrong()) || !done.add(tried.block())) {
                    continue;
                }
                List<Edit> cure = aims.areMet(tried.block(), seen, seen) ? List.of() : cure(tried, aims, edits);
                edits = with(edits, cure);
                if (cure.stream().anyMatch(edit -> !tried.block().range().contains(edit.at().first))) {
                    // What they share is mended for them all.
                    break;
                }
            }
        }
        Survey survey = survey();
        for (Survey.Tried tried : survey.blocks()) {
            if (tried.isRight()
                    && survey.directions() == 1
                    && survey.isLoneMirror(tried)
                    && !BlockFinder.turnsOutside(
                            code,
                            survey.blocks().stream().map(Survey.Tried::block).toList())) {
                edits = with(edits, cure(tried, new Aims(survey), edits));
            }
        }
        return edits;
    }

    /** Takes back the rewrites, which the whole program has not borne out. */
    void forgetRewrites() {
        cures.values().removeIf(cure -> cure.edits.get(0).kind() == EditKind.REWRITE);
    }

    /** One that is right as written shows that the rigs are wired as the blocks are. */
    boolean hasARightMove() {
        return asWritten.moves().stream().anyMatch(tried -> tried.isRight() && !cures.containsKey(tried.block()));
    }

    /** So, less surely, does a single board that some block moved rightly. */
    boolean hasARightPass() {
        return asWritten.blocks().stream()
                .anyMatch(
                        tried -> tried.behaviour() != null && tried.behaviour().hasMovedRightly());
    }

    /** The mends that rest on a guess at the board, at a direction, or at where a move begins and ends. */
    List<Edit> unsure(BooleanSupplier isDealtToTheBoard, Predicate<List<Edit>> changesAnAnswer) {
        boolean covers = survey().coversTheMoves();
        boolean isBoardKnown = !cures.isEmpty() && isDealtToTheBoard.getAsBoolean();
        return cures.entrySet().stream()
                .filter(cure -> !isBoardKnown
                        || cure.getValue().isGuess
                        || (!covers && cure.getValue().edits.get(0).kind() == EditKind.REWRITE)
                        || !(cure.getKey().standsAlone(code) || changesAnAnswer.test(cure.getValue().edits)))
                .flatMap(cure -> cure.getValue().edits.stream())
                .toList();
    }

    private List<Edit> cure(Survey.Tried tried, Aims aims, List<Edit> settled) {
        Block block = tried.block();
        Wiring wiring = Objects.requireNonNull(tried.wiring());
        Behaviour seen = Objects.requireNonNull(tried.behaviour());
        List<List<Edit>> rewrites = !ledger.isOn(EditKind.REWRITE.toString())
                ? List.of()
                : Stream.of(
                                Rewriter.ofHelpers(code, block, wiring),
                                Rewriter.ofBlock(code, block, wiring, aims.of(block)).stream()
                                        .toList())
                        .filter(some -> !some.isEmpty())
                        .toList();
        BlockSearch search = new BlockSearch(variants, task.form(), tried, aims, ledger);
        List<List<Edit>> waves = smallEdits(
                block,
                new Leads(
                        Misplay.of(seen, aims.of(block)).map(Misplay::mistakes).orElse(List.of()),
                        task.clues().leads().lines()),
                !rewrites.isEmpty());
        Optional<BlockSearch.Found> found = search.climb(settled, waves, waves.size() > 1 ? MOST_STEPS : 1, budget);
        for (List<Edit> wave : rewrites) {
            found = found.or(() -> search.first(clearOf(settled, Edit.splicesOf(wave)), wave));
        }
        found.ifPresent(cure -> cures.put(
                block, new Cure(cure.edits(), new Survey.Tried(block, wiring, cure.behaviour()), aims.isGuess(block))));
        return found.map(BlockSearch.Found::edits).orElse(List.of());
    }

    /** Pasted blocks have like faults, so what mended one comes first, and a rewrite of one shortens the search. */
    private List<List<Edit>> smallEdits(Block block, Leads leads, boolean canRewrite) {
        List<Edit> mends =
                cures.values().stream().flatMap(cure -> cure.edits.stream()).toList();
        Set<String> words = new HashSet<>();
        IntStream.range(0, code.tokens.size())
                .filter(at -> block.runs(at) && code.tokens.isName(at))
                .forEach(at -> words.add(code.tokens.word(at)));
        List<Edit> own = table.get().stream()
                .filter(edit -> (!edit.kind().servesTheSearch() || edit.kind() == EditKind.COPY_ROWS)
                        && !variants.needsOwnBuild(edit))
                .filter(edit -> belongs(edit, block, words))
                .toList();
        List<Edit> edits = leads.spread(code, own, task.moves()).stream()
                .sorted(Comparator.comparing((Edit edit) -> mends.stream()
                        .noneMatch(mend -> mend.family().equals(edit.family()) && mend.kind() == edit.kind())))
                .toList();
        // Each wave is four times as dear as the last. The third is for a block that has no rewrite to fall back on,
        // or is the only wrong one and so has most likely a slip.
        boolean isAlone =
                asWritten.blocks().stream().filter(Survey.Tried::isWrong).count() == 1;
        int waves =
                !canRewrite || isAlone ? 3 : mends.stream().anyMatch(mend -> mend.kind() == EditKind.REWRITE) ? 1 : 2;
        return Waves.of(edits, waves, variants);
    }

    /** A step before the block that prepares one of its variables belongs to it too. */
    private boolean belongs(Edit edit, Block block, Set<String> words) {
        Statement at = edit.at();
        boolean touchesAnother = edit.splices().stream()
                .map(splice -> splice.reach().first())
                .anyMatch(token -> !block.runs(token)
                        && asWritten.blocks().stream()
                                .anyMatch(other -> other.block().range().contains(token)));
        boolean prepares = at.kind == Statement.Kind.SIMPLE
                && at.owner() == block.first().owner()
                && block.first().ancestors().contains(at.parent)
                && at.first < block.first().first
                && code.tokens.has(at.head(), "=")
                && words.contains(code.tokens.word(code.tokens.find(at.first, at.last(), "=") - 1));
        // The rig cannot tell whether the block should have been entered.
        boolean guards = !at.isLoop()
                && block.first().ancestors().contains(at)
                && edit.kind().changesAWord();
        return !touchesAnother
                && !guards
                && (block.runs(at.first)
                        || prepares
                        || (block.home().contains(at.first) && at.first < block.first().first));
    }

    private static List<Edit> with(List<Edit> edits, List<Edit> mends) {
        return Edit.with(clearOf(edits, Edit.splicesOf(mends)), mends);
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

package maxtile.mend;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import maxtile.contest.Form;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Splice;
import maxtile.edits.SpliceWriter;
import maxtile.parts.Aims;
import maxtile.parts.Behaviour;
import maxtile.parts.Block;
import maxtile.parts.Rig;
import maxtile.parts.Survey;
import maxtile.parts.Way;
import maxtile.source.Code;
import maxtile.source.Range;
import maxtile.trial.Budget;
import maxtile.trial.Ledger;
import maxtile.trial.Variants;

/** Tries edits in one block, in its rig, until it moves as it is meant to. */
record BlockSearch(Variants variants, Form form, Survey.Tried tried, Aims aims, Ledger ledger) {
    record Found(List<Edit> edits, Behaviour behaviour) {}

    /** Each step keeps the edit that leaves the fewest boards wrong, so that two slips in one block add up. */
    Optional<Found> climb(List<Edit> settled, List<List<Edit>> waves, int steps, Budget budget) {
        List<Edit> made = new ArrayList<>();
        double wrongness = seen().wrongness(aims.of(tried.block()));
        for (int step = 0; step < (ledger.isOn("block-steps") ? steps : 1); step++) {
            Map<Edit, Behaviour> results = new LinkedHashMap<>();
            List<Edit> base = Edit.with(settled, made);
            // The least likely wave is as dear as all the others, and is tried once.
            for (List<Edit> wave : step == 0 ? waves : waves.subList(0, Math.min(2, waves.size()))) {
                Map<Edit, Behaviour> more = budget.isSpent() ? Map.of() : run(base, wave);
                Optional<Found> found = firstRight(base, more);
                if (found.isPresent()) {
                    made.addAll(found.get().edits);
                    return Optional.of(new Found(made, found.get().behaviour));
                }
                results.putAll(more);
            }
            ToDoubleFunction<Map.Entry<Edit, Behaviour>> left =
                    result -> result.getValue().wrongness(aims.of(tried.block()));
            Map.Entry<Edit, Behaviour> best = results.entrySet().stream()
                    // An edit that gains only as much as a deletion has mostly just made its step idle.
                    .min(Comparator.comparingDouble(left)
                            .thenComparing(result -> result.getKey().kind() != EditKind.DELETE))
                    .orElse(null);
            // A lesser gain is mostly chance, on so few boards.
            if (best == null || left.applyAsDouble(best) > 0.7 * wrongness || wrongness == 0) {
                break;
            }
            wrongness = left.applyAsDouble(best);
            made.add(best.getKey());
        }
        return made.size() < 2 ? Optional.empty() : withFirstChosenAgain(settled, made, waves.get(0));
    }

    /** The first step was chosen while the other slips still blurred its score, so its like are tried in its place. */
    private Optional<Found> withFirstChosenAgain(List<Edit> settled, List<Edit> made, List<Edit> wave) {
        List<Edit> later = made.subList(1, made.size());
        List<Edit> rivals = wave.stream()
                .filter(edit -> edit.at() == made.get(0).at()
                        && edit.kind() == made.get(0).kind())
                .toList();
        return first(Edit.with(settled, later), rivals)
                .map(found -> new Found(Edit.with(found.edits, later), found.behaviour));
    }

    Optional<Found> first(List<Edit> settled, List<Edit> wave) {
        return firstRight(settled, run(settled, wave));
    }

    private Optional<Found> firstRight(List<Edit> settled, Map<Edit, Behaviour> results) {
        return results.entrySet().stream()
                .filter(result -> isRight(result.getValue()) && !onlySwitches(settled, result.getKey()))
                .findFirst()
                .map(result -> new Found(List.of(result.getKey()), result.getValue()));
    }

    private boolean isRight(Behaviour mended) {
        Block block = tried.block();
        return aims.areMet(block, mended, seen())
                && (!block.turns() || mended.certain().stream().anyMatch(Way::isQuarterTurn));
    }

    /**
     * A changed test that does no more than one which never holds, or always does, is not what a person would write.
     */
    private boolean onlySwitches(List<Edit> settled, Edit edit) {
        Code code = variants.code;
        Range test = code.condition(edit.at()).orElse(Range.NONE);
        if (test.isEmpty() || !edit.at().is("if", "elif") || !edit.kind().changesAWord()) {
            return false;
        }
        List<Edit> constants = Stream.of(false, true)
                .map(truth -> Edit.of(
                        edit.kind(),
                        edit.at(),
                        List.of(new SpliceWriter(code).replace(test, code.dialect.truth(truth))),
                        ""))
                .toList();
        return run(settled, constants).values().stream().anyMatch(this::isRight);
    }

    private Map<Edit, Behaviour> run(List<Edit> settled, List<Edit> wave) {
        List<Splice> rigged = Rig.withPrelude(variants.code, settled);
        rigged.addAll(Rig.around(variants.code, tried.block(), Objects.requireNonNull(tried.wiring())));
        wave.forEach(edit -> ledger.tried(edit.kind().toString()));
        return variants.each(
                rigged,
                wave,
                Edit::splices,
                text -> text,
                (edit, variant) -> seen().tryEdit(tried.block(), variant, form));
    }

    private Behaviour seen() {
        return Objects.requireNonNull(tried.behaviour());
    }
}

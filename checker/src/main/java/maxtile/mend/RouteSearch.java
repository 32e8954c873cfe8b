package maxtile.mend;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import maxtile.board.Board;
import maxtile.contest.Run;
import maxtile.contest.Symmetry;
import maxtile.edits.Edit;
import maxtile.parts.Pass;
import maxtile.parts.Survey;
import maxtile.trial.Budget;
import maxtile.trial.Lookout;
import maxtile.trial.Scorer;
import maxtile.trial.Variants;
import maxtile.watch.Logbook;

/**
 * Mends which boards a search comes to, apart from how it scores them. In its answers a wrong depth, a
 * missing direction
 * and a board that is not put back hide each other. In the log of its moves each cure shows by itself.
 */
final class RouteSearch {
    /** One each for the depth, the directions and the restoring. */
    private static final int MOST_STEPS = 3;

    /** Three moves make 37 boards of it. Some need a repeat, a fourth move makes more, and its size is not 4 or 5. */
    private static final Board BOARD = Board.of(new int[][] {{16, 8, 4}, {16, 8, 8}, {2, 2, 2}});

    private final Lookout lookout;
    private final List<List<Edit>> waves = new ArrayList<>();
    private final Budget budget;

    /** The candidates are the likeliest first. */
    RouteSearch(Scorer quick, Survey survey, List<Edit> candidates, Variants variants, Budget budget) {
        this.budget = budget;
        lookout = new Lookout(quick, Logbook.splicesFor(survey));
        List<Edit> outside = candidates.stream()
                .filter(edit -> survey.blocks().stream()
                        .noneMatch(tried -> tried.block().runs(edit.at().first)))
                .toList();
        // Another edit may gain more at first, by making up for the fault that one of these would mend.
        waves.addAll(Waves.of(
                outside.stream().filter(edit -> edit.kind().setsTheRoute()).toList(), 1, variants));
        waves.addAll(Waves.of(
                outside.stream().filter(edit -> !edit.kind().setsTheRoute()).toList(), 2, variants));
    }

    /** The further edits. Each is from the first wave that takes it nearer to the right boards, and the best there. */
    List<Edit> climb(List<Edit> settled) {
        List<Edit> all = new ArrayList<>(settled);
        double likeness = likeness(settled);
        for (int step = 0; step < MOST_STEPS && likeness > 0 && likeness < 1; step++) {
            List<Edit> best = List.of();
            double before = likeness;
            for (int wave = 0; wave < waves.size() && likeness <= before && !budget.isSpent(); wave++) {
                for (Map.Entry<List<Edit>, Double> result : lookout.each(
                                all, waves.get(wave).stream().map(List::of).toList(), RouteSearch::likeness)
                        .entrySet()) {
                    if (result.getValue() > likeness) {
                        likeness = result.getValue();
                        best = result.getKey();
                    }
                }
            }
            if (likeness <= before) {
                break;
            }
            all.addAll(best);
        }
        return all.subList(settled.size(), all.size());
    }

    /** Whether the array that the rigs deal to is seen to hold the input. A table beside the board does not. */
    static boolean startsFromTheInput(Scorer scorer, Survey survey, List<Edit> edits) {
        return new Lookout(scorer, Logbook.splicesFor(survey))
                .each(
                        edits,
                        List.of(List.of()),
                        program -> Pass.of(program.apply(BOARD), BOARD.size()).stream()
                                .anyMatch(pass -> Symmetry.images(BOARD).contains(pass.before())))
                .containsValue(true);
    }

    boolean isRight(List<Edit> edits) {
        return likeness(edits) >= 1;
    }

    private double likeness(List<Edit> edits) {
        return lookout.each(edits, List.of(List.of()), RouteSearch::likeness).getOrDefault(List.of(), 0.0);
    }

    private static double likeness(Function<Board, Run> program) {
        Logbook log = Logbook.of(BOARD, program.apply(BOARD));
        // One that moves and then halts is furthest from right, but can be climbed from.
        return log.isComplete() ? log.likeness(Lookout.MOVES) : log.passes().isEmpty() ? 0 : Double.MIN_VALUE;
    }
}

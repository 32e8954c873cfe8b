package maxtile.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import maxtile.board.Board;
import maxtile.contest.Run;
import maxtile.edits.Edit;
import maxtile.edits.Splice;
import maxtile.parts.Pass;
import maxtile.parts.Rig;
import maxtile.parts.Survey;
import maxtile.parts.Wiring;

/**
 * Every board that entered and left a moving block in one real run, with nothing dealt.
 *
 * @param isComplete whether it has all the moves of a run that ended
 */
public record Logbook(Board input, List<Pass> passes, boolean isComplete) {
    /** The text of a copy that prints one. Empty unless every moving block was seen at work. */
    public static Optional<String> keeperOf(Survey survey) {
        if (survey.moves().isEmpty()
                || !survey.moves().stream().allMatch(tried -> tried.isRight() || tried.isWrong())) {
            return Optional.empty();
        }
        List<Splice> splices = new ArrayList<>(Edit.splicesOf(survey.edits()));
        splices.addAll(splicesFor(survey));
        return Optional.of(Splice.apply(survey.code().tokens.text, splices));
    }

    /** What makes each moving block print its boards, as far as its board is known. */
    public static List<Splice> splicesFor(Survey survey) {
        List<Splice> splices = new ArrayList<>(List.of(Rig.prelude(survey.code())));
        for (Survey.Tried tried : survey.blocks()) {
            Wiring wiring = tried.wiring();
            if (wiring != null && !tried.block().turns()) {
                splices.addAll(Rig.logging(
                        survey.code(), tried.block(), wiring, survey.blocks().indexOf(tried)));
            }
        }
        return splices;
    }

    public static Logbook of(Board input, Run run) {
        List<Pass> passes = Pass.of(run, input.size());
        long begun = Arrays.stream(run.output().split("\n", -1))
                .filter(line -> line.matches("@\\d.*\\s*"))
                .count();
        return new Logbook(
                input,
                passes.stream()
                        .filter(pass -> pass.outcome() == Pass.Outcome.ENDED)
                        .toList(),
                run.succeeded() && passes.size() == begun && begun > 0);
    }

    /** How many of its moves changed the board. A turn of the board is no change. */
    public int changing() {
        Grid.Pool pool = new Grid.Pool();
        return (int) passes.stream()
                .filter(pass -> pool.of(pass.before().toArray()).shape()
                        != pool.of(pass.after()).shape())
                .count();
    }

    /** The boards that it made beside those that so many right moves make: 1 if they are the same, 0 if none is. */
    public double likeness(int moves) {
        Grid.Pool pool = new Grid.Pool();
        Set<Grid> due = new HashSet<>(Set.of(pool.of(input.toArray()).shape()));
        Set<Grid> made = new HashSet<>(due);
        for (int played = 0; played < moves; played++) {
            List.copyOf(due)
                    .forEach(board -> Grid.DIRECTIONS.forEach(
                            move -> due.add(board.move(move).shape())));
        }
        passes.forEach(pass -> made.add(pool.of(pass.after()).shape()));
        long shared = made.stream().filter(due::contains).count();
        return (double) shared / (made.size() + due.size() - shared);
    }
}

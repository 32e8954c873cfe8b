package maxtile.diagnosis;

import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.contest.Run;
import maxtile.mistakes.Model;

/**
 * What finding, naming and shrinking have shown.
 *
 * @param history which later stages may add runs to
 * @param models those that predict every run, best first
 * @param failing the boards with the failure's verdict, simplest first
 * @param otherRun a run of the counterexample that differed from the first
 */
public record Evidence(
        Failure failure,
        History history,
        Judge judge,
        List<Model> models,
        List<Board> failing,
        Optional<Run> otherRun) {}

package maxtile.mend;

import java.util.List;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.edits.Edit;
import maxtile.parts.Survey;
import maxtile.trial.Scorer;

/** What is sure when a search ends with no fix. The quick scorer may be the whole one. */
record Remainder(MoveMender blocks, Scorer whole, Scorer quick) {
    /** From the edits that were made, all that might have been, and the simplest board that is still failed. */
    Mender.Result of(Mender.Stop stop, List<Edit> made, List<Edit> table, Board failing) {
        Survey survey = blocks.survey();
        List<Edit> unsure = blocks.unsure(
                () -> RouteSearch.startsFromTheInput(quick, survey, made),
                cure -> !whole.score(Edit.without(made, cure))
                        .outputs()
                        .equals(whole.score(made).outputs()));
        return new Mender.Result(
                stop,
                Edit.without(made, unsure),
                unsure.isEmpty() && survey.coversTheMoves() ? cut(made, table, failing) : Optional.empty());
    }

    /** The line of the one test without which it finds the answer on that board. */
    private Optional<Integer> cut(List<Edit> made, List<Edit> table, Board failing) {
        Survey survey = blocks.survey();
        List<Edit> removals = table.stream()
                .filter(edit -> edit.removesCut(survey.code().tokens) && survey.leavesOpen(edit))
                .toList();
        List<Integer> lines = whole.rescuing(made, failing, removals).stream()
                .map(edit -> survey.code().line(edit.at()))
                .distinct()
                .toList();
        return lines.stream().findFirst().filter(line -> lines.size() == 1);
    }
}

package maxtile.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Verdict;
import maxtile.edits.Edit;
import maxtile.mistakes.Model;
import maxtile.parts.Aims;
import maxtile.parts.Survey;
import maxtile.parts.Way;
import maxtile.watch.Logbook;
import maxtile.watch.Sighting;
import maxtile.watch.Watcher;

/**
 * Says what causes a wrong answer. It is told beforehand where the fault lies, so nothing that it says is taken back.
 */
public record Explainer(Evidence evidence, List<Finding> symptoms) {
    /** Where the rigs of its blocks put a fault. */
    public enum Seat {
        MOVE,
        SEARCH,
        UNKNOWN;

        /** Where no block was seen to go wrong. */
        public static Seat of(Survey survey) {
            return survey.coversTheMoves() ? SEARCH : UNKNOWN;
        }
    }

    /** With nothing known of its blocks. */
    public List<Finding> byAnswers() {
        return explain(Seat.UNKNOWN, List.of(), Optional::empty);
    }

    /** The symptoms, and then the causes. The cure is the edits that mend it, if they are known. */
    public List<Finding> explain(Seat seat, List<Edit> cure, Supplier<Optional<Sighting>> watch) {
        // After undefined behaviour or a misread board, what its answers are like says nothing.
        if (evidence.failure().verdict() != Verdict.WRONG_ANSWER
                || !symptoms.stream().allMatch(Finding.Warning.class::isInstance)) {
            return symptoms;
        }
        Optional<Sighting> seen = watch.get();
        Optional<Direction> spoiled =
                seen.filter(step -> step.kind() == Sighting.Kind.WRONG_MOVE).flatMap(Sighting::direction);
        List<Model> models = evidence.models().stream()
                .filter(model -> spoiled.isPresent()
                        ? model.spoilsLines() && model.directions().contains(spoiled.get())
                        : seat == Seat.MOVE
                                ? !model.directions().isEmpty()
                                : seat == Seat.UNKNOWN || !model.spoilsLines())
                .toList();
        List<Finding> findings = new ArrayList<>(symptoms);
        seen.map(Finding.Seen::new).ifPresent(findings::add);
        findings.addAll(new Naming(evidence.history().program.listing().code(), cure)
                .mistakes(models, evidence.failure(), evidence.judge().moves()));
        if (models.isEmpty()
                && seen.filter(step -> step.kind() != Sighting.Kind.MISSED_SCORE)
                        .isEmpty()) {
            findings.addAll(Facts.of(evidence, seat == Seat.SEARCH));
        }
        return findings;
    }

    /** A wrong step, for blocks that are meant to go as those of that survey do. */
    public Optional<Sighting> wrongMove(Survey survey, Survey meant) {
        List<Map<List<String>, Way>> aims =
                meant.blocks().stream().map(Survey.Tried::aims).toList();
        return wrongMove(watcher(survey), aims);
    }

    /** A wrong step, where no mend says what the blocks are meant to do. Only a log that chains can show one. */
    public Optional<Sighting> wrongMove(Survey survey) {
        Aims aims = new Aims(survey);
        return wrongMove(
                watcher(survey).filter(Watcher::chains),
                survey.blocks().stream()
                        .map(tried ->
                                aims.isGuess(tried.block()) ? Map.<List<String>, Way>of() : aims.of(tried.block()))
                        .toList());
    }

    /** A log's first selector is the block's number. */
    private static Optional<Sighting> wrongMove(Optional<Watcher> watcher, List<Map<List<String>, Way>> aims) {
        return watcher.flatMap(log -> log.wrongMove(selectors -> Optional.ofNullable(
                aims.get(Integer.parseInt(selectors.get(0))).get(selectors.subList(1, selectors.size())))));
    }

    /** For a survey that covers the moves. */
    public Optional<Sighting> wrongSearch(Survey survey) {
        OptionalLong printed = evidence.judge().answer(evidence.failure().run());
        return printed.isEmpty()
                ? Optional.empty()
                : watcher(survey)
                        .flatMap(watcher ->
                                watcher.wrongSearch(evidence.failure().solution(), printed.getAsLong()));
    }

    private Optional<Watcher> watcher(Survey survey) {
        Failure failure = evidence.failure();
        boolean canLog = failure.form().earlier().isEmpty() && failure.board().size() <= Investigation.SMALL_SIZE;
        return (canLog ? logs(evidence.history(), survey, List.of(failure.board())) : List.<Logbook>of())
                .stream()
                        .findFirst()
                        .map(log -> new Watcher(log, evidence.judge().moves()));
    }

    /** One for each board, or none. */
    static List<Logbook> logs(History history, Survey survey, List<Board> boards) {
        try (Program keeper =
                Logbook.keeperOf(survey).flatMap(history.program::sketched).orElse(null)) {
            return keeper == null
                    ? List.of()
                    : boards.stream()
                            .map(board -> Logbook.of(board, keeper.transcribe(history.form.input(board))))
                            .toList();
        }
    }
}

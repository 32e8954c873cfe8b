package maxtile.explain;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import maxtile.board.Direction;
import maxtile.diagnosis.Failure;
import maxtile.edits.Edit;
import maxtile.mend.Leads;
import maxtile.mistakes.Model;
import maxtile.mistakes.MoveChain;
import maxtile.mistakes.Predictions;
import maxtile.replay.Play;
import maxtile.solver.Solution;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Chooses among the models that predict a program's answers, where several do, by what else is known of its fault. */
record Naming(Optional<Code> code, List<Edit> cure) {
    /** One for each name, best first. */
    List<Finding.Mistake> mistakes(List<Model> fitting, Failure failure, int moves) {
        List<Model> possible =
                fitting.stream().filter(model -> isPossible(model.mistake())).toList();
        List<Model> cured =
                possible.stream().filter(model -> isCured(model.mistake())).toList();
        List<Model> models = cured.isEmpty() ? possible : cured;
        List<Direction> directions = Arrays.stream(Direction.values())
                .filter(move ->
                        models.stream().allMatch(model -> model.directions().contains(move)))
                .toList();
        Map<String, Finding.Mistake> mistakes = new LinkedHashMap<>();
        models.forEach(model -> mistakes.computeIfAbsent(
                model.mistake(), name -> mistake(model, directions, failure, new Predictions(failure.board(), moves))));
        return List.copyOf(mistakes.values());
    }

    private static Finding.Mistake mistake(
            Model model, List<Direction> directions, Failure failure, Predictions predictions) {
        // Left is the easiest to read, where it is at fault.
        List<Direction> faulty = directions.isEmpty() ? List.copyOf(model.directions()) : directions;
        Direction shown = faulty.isEmpty() || faulty.contains(Direction.LEFT) ? Direction.LEFT : faulty.get(0);
        // A move that loses the answer is shown on the winning moves, and any other mistake by its own play.
        Solution solution = failure.solution();
        boolean losesByMove = !faulty.isEmpty()
                && predictions.answerOf(model) < solution.best()
                && !solution.moves().isEmpty();
        MoveChain play = losesByMove ? model.play(predictions, solution.moves()) : predictions.playOf(model);
        return new Finding.Mistake(
                model.mistake(),
                model.form(),
                directions,
                model.spoilsLines() ? model.example(shown) : Optional.empty(),
                Play.through(play.moves(), play.boards()));
    }

    private boolean isPossible(String name) {
        return code.map(own -> switch (name) {
                    case "cut-too-eager" -> own.calls().reachable().stream().anyMatch(step -> isCut(own, step));
                    case "boxed-equality" -> own.dialect == Dialect.JAVA;
                    default -> true;
                })
                .orElse(true);
    }

    private boolean isCured(String name) {
        return cure.stream().anyMatch(edit -> switch (name) {
            case "cut-too-eager" -> isCut(code.orElseThrow(), edit.at());
            case "wrong-move-count" -> !isCut(code.orElseThrow(), edit.at());
            default -> Leads.isUsualCure(name, edit.kind());
        });
    }

    /** A bound on doubling takes a power, or a shift by more than one place. */
    private static boolean isCut(Code code, Statement statement) {
        Tokens tokens = code.tokens;
        boolean isStream = tokens.has(statement.head(), "cout", "std::cout", "cin", "std::cin");
        return Arrays.stream(statement.ownTokens())
                .anyMatch(at -> tokens.is(at, "pow", "std::pow", "**")
                        || (tokens.is(at, "<<", ">>") && !isStream && tokens.number(at + 1) < 0));
    }
}

package maxtile.explain;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.mistakes.Model;
import maxtile.mistakes.MoveChain;
import maxtile.mistakes.Predictions;
import maxtile.replay.Play;
import maxtile.solver.Solution;
import maxtile.watch.Sighting;

/** The models and the sighting that can be told together, without one contradicting the other. */
record Agreement(List<Model> models, Optional<Sighting> sighting) {
    static Agreement of(List<Model> models, Optional<Sighting> seen) {
        if (models.isEmpty() || seen.isEmpty()) {
            return new Agreement(models, seen);
        }
        Sighting sighting = seen.get();
        List<Model> agreeing =
                models.stream().filter(model -> agrees(model, sighting)).toList();
        if (!agreeing.isEmpty()) {
            return new Agreement(agreeing, seen);
        }
        // A move that spoils every line can give the same answers as one that is never played.
        boolean isSpoiled = sighting instanceof Sighting.WrongMove move
                && models.stream().anyMatch(model -> model.directions().contains(move.direction()));
        return isSpoiled ? new Agreement(List.of(), seen) : new Agreement(models, Optional.empty());
    }

    private static boolean agrees(Model model, Sighting sighting) {
        if (sighting instanceof Sighting.WrongMove move) {
            return model.spoilsLines() && model.directions().contains(move.direction());
        }
        return !(sighting instanceof Sighting.LeftOver) && !model.spoilsLines();
    }

    /** One for each name, best first. */
    List<Finding.Mistake> mistakes(Board board, Solution solution, int moves) {
        List<Direction> directions = Arrays.stream(Direction.values())
                .filter(move ->
                        models.stream().allMatch(model -> model.directions().contains(move)))
                .toList();
        Map<String, Finding.Mistake> mistakes = new LinkedHashMap<>();
        Predictions predictions = new Predictions(board, moves);
        for (Model model : models) {
            mistakes.computeIfAbsent(model.mistake(), name -> {
                // Left is the easiest to read, where it is at fault.
                List<Direction> faulty = directions.isEmpty() ? List.copyOf(model.directions()) : directions;
                Direction shown = faulty.isEmpty() || faulty.contains(Direction.LEFT) ? Direction.LEFT : faulty.get(0);
                // A move that loses the answer is shown on the winning moves, and any other mistake by its own play.
                boolean losesByMove = !faulty.isEmpty()
                        && predictions.answerOf(model) < solution.best()
                        && !solution.moves().isEmpty();
                MoveChain play = losesByMove ? model.play(predictions, solution.moves()) : predictions.playOf(model);
                return new Finding.Mistake(
                        name,
                        model.form(),
                        directions,
                        model.spoilsLines() ? model.example(shown) : Optional.empty(),
                        Play.through(play.moves(), play.boards()));
            });
        }
        return List.copyOf(mistakes.values());
    }
}

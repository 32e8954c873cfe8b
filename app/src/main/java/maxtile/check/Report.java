package maxtile.check;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import maxtile.board.Direction;
import maxtile.mistakes.Model;
import org.jspecify.annotations.Nullable;

/** The result of a check. The failure is null on a pass, and the models are those that fit every run, best first. */
public record Report(
        Verdict verdict, @Nullable Failure failure, List<Model> models, int boardsTried, Duration timeLimit) {
    public List<String> mistakes() {
        return models.stream().map(Model::mistake).distinct().toList();
    }

    /** The directions that are wrong in every model that fits. */
    public List<Direction> directions() {
        return Arrays.stream(Direction.values())
                .filter(direction -> !models.isEmpty()
                        && models.stream().allMatch(model -> model.directions().contains(direction)))
                .toList();
    }
}

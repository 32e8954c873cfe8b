package maxtile.mistakes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import maxtile.board.Direction;

/** One exact form of a mistake: a wrong solver that predicts what such a program prints. */
public final class Model {
    /** A row from left to right, or a column from the top down: before a move, and after the correct and wrong ones. */
    public record Example(Direction direction, String before, String correct, String wrong) {}

    private static final byte[] EXAMPLE_TILES = {1, 2, 0, 7};
    private static final int LONGEST_EXAMPLE = 4;

    final Rules rules;
    final Consumer<ModelSearch> strategy;

    private final String mistake;
    private final String form;
    private final boolean typical;

    Model(String mistake, String form, boolean typical, Rules rules, Consumer<ModelSearch> strategy) {
        this.mistake = mistake;
        this.form = form;
        this.typical = typical;
        this.rules = rules;
        this.strategy = strategy;
    }

    /** The name that {@code check} reports. */
    public String mistake() {
        return mistake;
    }

    /** Names a form that has an explanation of its own, and is otherwise empty. */
    public String form() {
        return form;
    }

    /** Whether boards are sought for this very model. The others are variations that those boards catch too. */
    public boolean isTypical() {
        return typical;
    }

    /** The directions that it gets wrong; none if the mistake is not in a move. */
    public Set<Direction> directions() {
        return rules.directions();
    }

    /** Whether some move of its makes a board that no correct move makes. */
    public boolean spoilsLines() {
        return !directions().isEmpty() && rules.rule() != LineRule.IDLE;
    }

    /** Plays the moves by this model's rules. */
    public MoveChain play(Predictions predictions, List<Direction> moves) {
        return predictions.search(rules).start.moveAll(moves);
    }

    /** A shortest line that it moves wrongly in the given direction, if there is one. */
    public Optional<Example> example(Direction direction) {
        for (int length = 2; length <= LONGEST_EXAMPLE; length++) {
            for (int code = 0; code < 1 << (2 * length); code++) {
                byte[] row = new byte[length];
                for (int i = 0; i < length; i++) {
                    row[i] = EXAMPLE_TILES[(code >> (2 * i)) & 3];
                }
                byte[] correct = row.clone();
                byte[] wrong = row.clone();
                LineRule.CORRECT.apply(correct);
                rules.rule().apply(wrong);
                if (!Arrays.equals(correct, wrong)) {
                    return Optional.of(new Example(
                            direction, text(row, direction), text(correct, direction), text(wrong, direction)));
                }
            }
        }
        return Optional.empty();
    }

    private static String text(byte[] row, Direction direction) {
        boolean wallFirst = direction == Direction.LEFT || direction == Direction.UP;
        return IntStream.range(0, row.length)
                .mapToObj(i -> Long.toString(Game.tileOf(row[wallFirst ? i : row.length - 1 - i])))
                .collect(Collectors.joining(" "));
    }

    @Override
    public String toString() {
        return directions().size() == 1
                ? mistake + "-" + directions().iterator().next()
                : mistake;
    }
}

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
    /** A row moved left, each as text. */
    public record Example(String row, String right, String wrong) {}

    private static final byte[] EXAMPLE_TILES = {1, 2, 0, 7};
    private static final int LONGEST_EXAMPLE = 4;

    final Rules rules;
    final Consumer<Walk> search;

    private final String mistake;
    private final String form;
    private final boolean typical;

    Model(String mistake, String form, boolean typical, Rules rules, Consumer<Walk> search) {
        this.mistake = mistake;
        this.form = form;
        this.typical = typical;
        this.rules = rules;
        this.search = search;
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

    /** Plays the moves by this model's rules. */
    public Trail play(Trial trial, List<Direction> moves) {
        Trail trail = trial.walk(rules).start;
        for (Direction move : moves) {
            trail = trail.move(move);
        }
        return trail;
    }

    /** A shortest row that it moves wrongly, if there is one. */
    public Optional<Example> example() {
        for (int length = 2; length <= LONGEST_EXAMPLE; length++) {
            for (int code = 0; code < 1 << (2 * length); code++) {
                byte[] row = new byte[length];
                for (int i = 0; i < length; i++) {
                    row[i] = EXAMPLE_TILES[(code >> (2 * i)) & 3];
                }
                byte[] right = row.clone();
                byte[] wrong = row.clone();
                LineRule.RIGHT.apply(right);
                rules.rule().apply(wrong);
                if (!Arrays.equals(right, wrong)) {
                    return Optional.of(new Example(text(row), text(right), text(wrong)));
                }
            }
        }
        return Optional.empty();
    }

    private static String text(byte[] row) {
        return IntStream.range(0, row.length)
                .mapToObj(i -> Long.toString(Game.tileOf(row[i])))
                .collect(Collectors.joining(" "));
    }

    @Override
    public String toString() {
        return directions().size() == 1
                ? mistake + "-" + directions().iterator().next()
                : mistake;
    }
}

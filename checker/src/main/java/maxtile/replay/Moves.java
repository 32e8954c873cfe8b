package maxtile.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.board.Direction;
import maxtile.messages.Messages;

/** Lists of moves as people write them. What {@link #describe} gives, {@link #parse} reads. */
public final class Moves {
    /** One group for each direction, in their order, then separators. */
    private static final Pattern MOVE = Pattern.compile(
            "(up|u|상|위쪽|위|↑)|(down|d|하|아래쪽|아래|↓)|(left|l|좌|왼쪽|←)|(right|r|우|오른쪽|→)|[\\s,\"'\\[\\]]",
            Pattern.CASE_INSENSITIVE);

    private Moves() {}

    /** Throws what the function makes of the place, counted from 1, where there is no move. */
    public static List<Direction> parse(String text, IntFunction<RuntimeException> refusal) {
        List<Direction> moves = new ArrayList<>();
        Matcher matcher = MOVE.matcher(text);
        for (int at = 0; at < text.length(); at = matcher.end()) {
            if (!matcher.region(at, text.length()).lookingAt()) {
                throw refusal.apply(at + 1);
            }
            int group = 0;
            for (Direction direction : Direction.values()) {
                if (matcher.group(++group) != null) {
                    moves.add(direction);
                }
            }
        }
        return moves;
    }

    public static String describe(List<Direction> moves, Messages messages) {
        return messages.get(moves.isEmpty() ? "moves.none" : "text", moves);
    }
}

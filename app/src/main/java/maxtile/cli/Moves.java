package maxtile.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import maxtile.board.Direction;
import maxtile.messages.Messages;
import maxtile.messages.UserError;

/** Lists of moves as people write them. What {@link #describe} gives, {@link #parse} reads. */
final class Moves {
    /** One group for each direction, in their order, then separators. */
    private static final Pattern MOVE = Pattern.compile(
            "(up|u|상|위쪽|위|↑)|(down|d|하|아래쪽|아래|↓)|(left|l|좌|왼쪽|←)|(right|r|우|오른쪽|→)|[\\s,\"'\\[\\]]",
            Pattern.CASE_INSENSITIVE);

    private Moves() {}

    static List<Direction> parse(String text) {
        List<Direction> moves = new ArrayList<>();
        Matcher matcher = MOVE.matcher(text);
        for (int at = 0; at < text.length(); at = matcher.end()) {
            if (!matcher.region(at, text.length()).lookingAt()) {
                throw new UserError("move.unknown", text, at + 1);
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

    static String describe(List<Direction> moves, Messages messages) {
        return moves.isEmpty()
                ? messages.get("moves.none")
                : moves.stream().map(move -> messages.get("move." + move)).collect(Collectors.joining(", "));
    }
}

package maxtile.watch;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import maxtile.board.Board;
import maxtile.board.Direction;

/** Writes the recordings of a depth-first search with one global board, and faults to order. */
final class Scripted implements Recorder {
    static final int MOVES = 3;

    BiFunction<Board, Direction, Board> move = Board::move;
    BiFunction<Board, Board, Board> restore = (saved, moved) -> saved;
    List<Direction> directions = List.of(Direction.values());
    int depth = MOVES;

    private StringBuilder text = new StringBuilder();
    private Board board;

    @Override
    public List<String> record(List<Request> requests) {
        return requests.stream()
                .map(request -> {
                    text = new StringBuilder();
                    board = set("board", request.board());
                    search(0);
                    return text + "e\n";
                })
                .toList();
    }

    /** The largest tile that it ever holds. */
    long answer(Board input) {
        return record(List.of(new Request(input, 0)))
                .get(0)
                .lines()
                .filter(line -> line.startsWith("g "))
                .flatMap(line -> Arrays.stream(line.split("[ /]")).skip(2))
                .mapToLong(Long::parseLong)
                .max()
                .orElseThrow();
    }

    static String grid(String place, Board value) {
        return "g " + place + " " + value.toString().lines().skip(1).collect(Collectors.joining("/")) + "\n";
    }

    private Board set(String place, Board value) {
        text.append(grid(place, value));
        return value;
    }

    private void search(int played) {
        text.append("c search\nl 10\n");
        if (played < depth) {
            Board saved = set("search:saved", board);
            for (Direction direction : directions) {
                text.append("l 12\nc move\nl 2\n");
                board = set("board", move.apply(board, direction));
                text.append("r\nl 13\n");
                search(played + 1);
                set("search:saved", saved);
                text.append("l 14\n");
                board = set("board", restore.apply(saved, board));
            }
        }
        text.append("r\n");
    }
}

package maxtile.web;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Message;
import maxtile.messages.Messages;
import maxtile.replay.Moves;
import maxtile.replay.Page;
import maxtile.replay.Play;
import maxtile.solver.Solution;
import maxtile.solver.Solver;
import maxtile.text.BoardFormatException;
import maxtile.text.BoardReader;
import maxtile.text.Notice;

/** Reads, solves or plays one board. */
final class BoardJob implements BoardReader.Listener {
    private final JsonObject job;
    private final int moves;
    private final List<Notice> notes = new ArrayList<>();
    private int boards;
    private OptionalLong claimed = OptionalLong.empty();

    BoardJob(JsonObject job) {
        this.job = job;
        moves = job.getInt("moves", Solver.UNLIMITED);
    }

    @Override
    public void note(Notice notice) {
        notes.add(notice);
    }

    @Override
    public void claim(long line, long answer) {
        claimed = boards == 1 ? OptionalLong.of(answer) : claimed;
    }

    Host.Told run() throws IOException {
        try {
            Board board = read();
            return switch (job.getString("job")) {
                case "solve" -> solved(board);
                case "play" -> play(board);
                default -> messages -> Map.of("rows", Page.numbers(board.toArray()), "notes", notes(messages));
            };
        } catch (BoardFormatException broken) {
            List<String> badWords = job.getArray("words", new JsonArray()).stream()
                    .map(String::valueOf)
                    .filter(word -> !isCell(word))
                    .toList();
            return messages -> Map.of(
                    "error",
                    broken.notice().message(messages.locale()),
                    "line",
                    (int) broken.notice().line(),
                    "badWords",
                    badWords);
        }
    }

    private static BoardReader reader(String text, BoardReader.Listener listener) throws IOException {
        return BoardReader.of(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), listener);
    }

    private static boolean isCell(String word) {
        try {
            return reader("2\n2 2\n" + word + " 2", new BoardReader.Listener() {})
                    .read()
                    .isPresent();
        } catch (IOException broken) {
            return false;
        }
    }

    /** The first board of the text. The rest is read too, since a fault in it may be why that one looks whole. */
    private Board read() throws IOException {
        BoardReader reader = reader(job.getString("text"), this);
        Board first = reader.read().orElseThrow();
        boards = 1;
        while (reader.read().isPresent()) {
            boards++;
        }
        return first;
    }

    private List<String> notes(Messages messages) {
        return Stream.concat(
                        notes.stream().map(note -> note.message(messages.locale())),
                        boards > 1 ? Stream.of(messages.get("page.first-of", boards)) : Stream.empty())
                .toList();
    }

    private Host.Told solved(Board board) {
        Solution solution = solve(board, moves);
        boolean differs = solution.proven() && claimed.orElse(solution.best()) != solution.best();
        return messages -> Map.of(
                "page",
                Page.of(board, moves, solution, messages).data(),
                "notes",
                differs ? List.of(messages.get("page.claim", claimed.orElseThrow(), solution.best())) : List.of());
    }

    private static Solution solve(Board board, int movesLeft) {
        Solution solution = new Solver()
                .withProgress(progress -> {
                    if (Host.say("progress", Message.of("page.bounds", progress.best(), progress.upperBound()))
                            .getBoolean("stop")) {
                        Thread.currentThread().interrupt();
                    }
                })
                .solve(board, movesLeft);
        Thread.interrupted();
        return solution;
    }

    /** Plays the moves so far, leaving out any that change nothing, and on request says how best to go on. */
    private Host.Told play(Board start) {
        List<Direction> played = new ArrayList<>();
        Board board = start;
        for (Direction move : Moves.parse(job.getString("played"), at -> new IllegalArgumentException("move " + at))) {
            if (played.size() < moves && !board.move(move).equals(board)) {
                played.add(move);
                board = board.move(move);
            }
        }
        long largest = board.largestTile();
        Optional<Message> hint = played.size() == moves
                ? Optional.of(Message.of("page.out-of-moves"))
                : job.getBoolean("hint")
                        ? Optional.of(hint(solve(board, moves == Solver.UNLIMITED ? moves : moves - played.size())))
                        : Optional.empty();
        return messages -> Map.of(
                "page", new Page("", List.of(), List.of(Play.of(start, played)), messages).data(),
                "largest", largest,
                "text", hint.map(message -> message.in(messages)).orElse(""));
    }

    private static Message hint(Solution rest) {
        return rest.moves().isEmpty()
                ? Message.of(rest.proven() ? "page.no-hint" : "check.stopped")
                : Message.of("page.hint", rest.moves().get(0), rest.best());
    }
}

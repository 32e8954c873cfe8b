package maxtile.web;

import com.grack.nanojson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Stopped;
import maxtile.diagnosis.Check;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Report;
import maxtile.messages.Messages;
import maxtile.replay.Moves;
import maxtile.replay.Page;
import maxtile.replay.Play;
import maxtile.report.ReportView;
import maxtile.solver.Solution;
import maxtile.solver.Solver;
import maxtile.suite.Suite;
import maxtile.text.BoardFormatException;
import maxtile.text.BoardReader;
import maxtile.text.Notice;
import maxtile.watch.Place;

/** Does the page's jobs, one after another. */
public final class Engine {
    private final JsonObject job;
    private final Messages messages;

    private Engine(JsonObject job) {
        this.job = job;
        messages = new Messages(job.getString("language").equals("ko") ? Locale.KOREAN : Locale.ENGLISH);
    }

    public static void main(String[] unused) {
        new Thread(Engine::serve).start();
    }

    /** Handing in one result asks for the next job. */
    private static void serve() {
        Map<String, ?> result = Map.of();
        while (true) {
            Engine engine = new Engine(Host.ask("done", result));
            try {
                result = engine.work();
            } catch (BoardFormatException broken) {
                result = Map.of("error", broken.notice().message(engine.messages.locale()), "line", (int)
                        broken.notice().line());
            } catch (Stopped stopped) {
                result = Map.of("error", engine.messages.get("check.stopped"));
            } catch (IOException | RuntimeException bug) {
                result = Map.of("error", engine.messages.get("error.internal", bug, engine.job.getString("job")));
            }
        }
    }

    private Map<String, ?> work() throws IOException {
        if (job.getString("job").equals("check")) {
            return check();
        }
        List<String> notes = new ArrayList<>();
        Board board = read(notes);
        return switch (job.getString("job")) {
            case "solve" ->
                Map.of(
                        "page",
                        Page.of(board, moves(), solve(board, moves()), messages).data());
            case "play" -> play(board);
            default -> Map.of("rows", Page.numbers(board.toArray()), "notes", notes);
        };
    }

    private int moves() {
        return job.getInt("moves", Solver.UNLIMITED);
    }

    private Map<String, ?> check() {
        List<String> warnings = new ArrayList<>();
        Program program = new SandboxedProgram(new Listing(job.getString("name"), job.getString("source")));
        Report report = new Check(
                        program,
                        new Check.Settings(moves(), Suite.DEFAULT_SEED, List.of()),
                        warning -> warnings.add(warning.in(messages)),
                        stage -> Host.ask("progress", Map.of("text", stage.in(messages))))
                .run();
        return Map.of(
                "page",
                new ReportView(report, messages).page().data(),
                "verdict",
                report.verdict().toString(),
                "line",
                report.explanation().place().map(Place::line).orElse(0),
                "warnings",
                warnings);
    }

    /** The first board of the text. The rest is read too, since a fault in it may be why that one looks whole. */
    private Board read(List<String> notes) throws IOException {
        BoardReader reader = BoardReader.of(
                new ByteArrayInputStream(job.getString("text").getBytes(StandardCharsets.UTF_8)),
                new BoardReader.Listener() {
                    @Override
                    public void note(Notice notice) {
                        notes.add(notice.message(messages.locale()));
                    }
                });
        Board first = reader.read().orElseThrow();
        int boards = 1;
        while (reader.read().isPresent()) {
            boards++;
        }
        if (boards > 1) {
            notes.add(messages.get("page.first-of", boards));
        }
        return first;
    }

    private Solution solve(Board board, int moves) {
        Solution solution = new Solver()
                .withProgress(progress -> {
                    if (Host.ask(
                                    "progress",
                                    Map.of("text", messages.get("page.bounds", progress.best(), progress.upperBound())))
                            .getBoolean("stop")) {
                        Thread.currentThread().interrupt();
                    }
                })
                .solve(board, moves);
        Thread.interrupted();
        return solution;
    }

    /** Plays the moves so far, leaving out any that change nothing, and on request says how best to go on. */
    private Map<String, ?> play(Board start) {
        List<Direction> played = new ArrayList<>();
        Board board = start;
        for (Direction move : Moves.parse(job.getString("played"), at -> new IllegalArgumentException("move " + at))) {
            if (played.size() < moves() && !board.move(move).equals(board)) {
                played.add(move);
                board = board.move(move);
            }
        }
        Map<String, Object> result = new HashMap<>(Map.of(
                "page",
                new Page("", List.of(), List.of(Play.of(start, played)), messages).data(),
                "largest",
                board.largestTile()));
        if (job.getBoolean("hint")) {
            Solution rest = solve(board, moves() == Solver.UNLIMITED ? moves() : moves() - played.size());
            result.put(
                    "hint",
                    rest.moves().isEmpty()
                            ? messages.get(rest.proven() ? "page.no-hint" : "check.stopped")
                            : messages.get("page.hint", rest.moves().get(0), rest.best()));
        }
        return result;
    }
}

package maxtile.web;

import com.grack.nanojson.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import maxtile.board.Board;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Run;

/** A program that the page runs for us, one board at a time. */
record SandboxedProgram(Listing listing) implements Program {
    @Override
    public Duration timeLimit() {
        return Duration.ofSeconds(5);
    }

    @Override
    public boolean runsAtJudgesSpeed() {
        return false;
    }

    @Override
    public Batch start(List<Board> boards, Duration limit) {
        Iterator<Board> waiting = boards.iterator();
        return new Batch() {
            @Override
            public Run next() {
                return run(waiting.next(), limit);
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public Run runAlone(Board board) {
        return run(board, timeLimit());
    }

    private static Run run(Board board, Duration limit) {
        JsonObject run =
                Host.askUnlessStopped("run", Map.of("input", board.toString(), "limit", (int) limit.toMillis()));
        return new Run(
                Run.Ending.valueOf(run.getString("ending")),
                run.getInt("code"),
                run.getString("output"),
                run.getString("errors"),
                run.getInt("millis"),
                0);
    }

    @Override
    public List<String> record(List<Board> boards, int events) {
        List<String> recordings = new ArrayList<>();
        for (Board board : boards) {
            Map<String, ?> details = Map.of(
                    "input",
                    board.toString(),
                    "limit",
                    4 * (int) timeLimit().toMillis(),
                    "size",
                    board.size(),
                    "events",
                    events);
            recordings.add(Host.askUnlessStopped("run", details).getString("recording"));
        }
        return recordings;
    }
}

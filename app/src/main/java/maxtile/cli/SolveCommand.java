package maxtile.cli;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.errors.UserError;
import maxtile.replay.Moves;
import maxtile.replay.Page;
import maxtile.replay.Play;
import maxtile.replay.TextView;
import maxtile.report.Json;
import maxtile.solver.Progress;
import maxtile.solver.Solution;
import maxtile.solver.Solver;

/** {@code maxtile solve}, and {@code maxtile} with no command. */
final class SolveCommand implements Consumer<Progress> {
    private static final int ALWAYS_SHORTEST_MOVES = 10;

    private final Terminal terminal;
    private final Arguments arguments;
    private final BoardSource boards;
    private final int moves;
    private final Solver solver;

    SolveCommand(List<String> words, Terminal terminal) {
        this.terminal = terminal;
        arguments = new Arguments(
                "solve", words, "moves=", "threads=", "time-limit=", "memory=", "shortest", "json", "show", "html=");
        if (arguments.has("json") && arguments.has("show")) {
            throw new UserError("usage.either", "json", "show");
        }
        boards = new BoardSource(arguments.operands(), terminal);
        moves = moveLimit(arguments);
        solver = configure(arguments);
    }

    private static int moveLimit(Arguments arguments) {
        String text = arguments.text("moves");
        try {
            return "unlimited".equals(text)
                    ? Solver.UNLIMITED
                    : (int) arguments.number("moves", 0, Solver.MAX_MOVES, Contest.MOVES);
        } catch (UserError outOfRange) {
            throw new UserError("usage.moves", String.valueOf(text), Solver.MAX_MOVES);
        }
    }

    private static Solver configure(Arguments arguments) {
        Solver solver = new Solver().withShortest(arguments.has("shortest"));
        if (arguments.has("threads")) {
            solver = solver.withThreads((int) arguments.number("threads", 1, Solver.MAX_THREADS, 0));
        }
        if (arguments.has("memory")) {
            solver = solver.withMemoryMegabytes((int) arguments.number("memory", 1, Integer.MAX_VALUE, 0));
        }
        Duration limit = arguments.seconds("time-limit");
        return limit == null ? solver : solver.withTimeLimit(limit);
    }

    int run() {
        String pageName = arguments.text("html");
        if (pageName != null) {
            OutputFile page = OutputFile.page(pageName);
            Board board = boards.only();
            Solution solution = solve(board);
            page.write(Page.of(board, moves, solution, terminal.messages).html());
            return isComplete(solution) ? Exit.FINE : Exit.STOPPED;
        }
        // The native program was stopped, after it had printed so many answers.
        Integer printed = Integer.getInteger("maxtile.stopped");
        if (printed != null) {
            for (int i = 0; i < printed; i++) {
                boards.next();
            }
            Thread.currentThread().interrupt();
        }
        int exit = printed == null ? Exit.FINE : Exit.STOPPED;
        for (Board board = boards.next(); board != null; board = boards.next()) {
            exit = isComplete(solve(board)) ? exit : Exit.STOPPED;
            if (Thread.currentThread().isInterrupted()) {
                return Exit.STOPPED;
            }
        }
        return exit;
    }

    private boolean isComplete(Solution solution) {
        boolean shortestIsDue = moves <= ALWAYS_SHORTEST_MOVES || arguments.has("shortest");
        return solution.proven() && (solution.shortest() || !shortestIsDue);
    }

    private Solution solve(Board board) {
        Solution solution = solver.withProgress(this).solve(board, moves);
        if (arguments.has("json")) {
            terminal.println(Json.of(solution));
        } else {
            terminal.println((solution.proven() ? "" : ">=") + solution.best());
        }
        if (arguments.has("show")) {
            terminal.print(TextView.of(Play.of(board, solution.moves()), terminal.messages, terminal.wantsColour()));
        }
        if (!solution.proven()) {
            String played = Moves.describe(solution.moves(), terminal.messages);
            terminal.warn("solve.stopped", boards.name(), solution.best(), solution.upperBound(), played);
        } else {
            boards.answered(solution.best(), moves == Solver.UNLIMITED ? "unlimited" : Integer.toString(moves));
            if (!isComplete(solution)) {
                terminal.warn("solve.not-shortest", boards.name());
            }
        }
        return solution;
    }

    /** Keeps a live line on the terminal once a search has lasted a second. */
    @Override
    public void accept(Progress progress) {
        long millis = progress.elapsed().toMillis();
        if (millis >= 1000) {
            terminal.showLiveLine(terminal.messages.get(
                    "solve.progress",
                    progress.best(),
                    progress.upperBound(),
                    Math.round(millis / 100.0) / 10.0,
                    Math.round(progress.positions() / 100.0 / millis) / 10.0));
        }
    }
}

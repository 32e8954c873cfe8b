package maxtile.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import maxtile.board.Board;
import maxtile.check.Check;
import maxtile.check.Contest;
import maxtile.check.Failure;
import maxtile.check.Report;
import maxtile.check.Suite;
import maxtile.messages.UserError;
import org.jspecify.annotations.Nullable;

/** {@code maxtile check}. */
final class CheckCommand {
    private CheckCommand() {}

    static int run(List<String> words, Terminal terminal) {
        Arguments arguments =
                new Arguments("check", words, "command=", "moves=", "time-limit=", "seed=", "board=", "json", "html=");
        String command = arguments.text("command");
        if (arguments.operands().size() != (command == null ? 1 : 0) || (command != null && command.isBlank())) {
            throw new UserError("usage.check");
        }
        String pageName = arguments.text("html");
        PageFile page = pageName == null ? null : new PageFile(pageName);
        Check.Settings settings = new Check.Settings(
                moves(arguments), seed(arguments), ownBoards(arguments, terminal), arguments.seconds("time-limit"));
        Check check = new Check(settings, terminal::warn, stage -> terminal.showLiveLine(stage.in(terminal.messages)));
        Report report;
        try {
            report = command == null
                    ? check.ofSource(Arguments.path(arguments.operands().get(0)))
                    : check.ofCommand(command);
        } catch (InterruptedException | CancellationException stopped) {
            terminal.warn("check.stopped");
            return Exit.STOPPED;
        } catch (IOException system) {
            boolean stopped = Thread.currentThread().isInterrupted();
            terminal.warn(stopped ? "check.stopped" : "check.system", system);
            return stopped ? Exit.STOPPED : Exit.OUR_FAULT;
        }
        return present(report, arguments, page, terminal);
    }

    private static int present(Report report, Arguments arguments, @Nullable PageFile page, Terminal terminal) {
        ReportView view = new ReportView(report, moves(arguments), terminal.messages);
        terminal.println(arguments.has("json") ? Json.of(report) : view.text());
        Failure failure = report.failure();
        if (page != null && failure == null) {
            terminal.warn("check.no-page");
        } else if (page != null && failure != null) {
            page.write(view.page(failure));
        }
        return failure == null ? Exit.FINE : Exit.FAILED;
    }

    static int moves(Arguments arguments) {
        return (int) arguments.number("moves", 1, Suite.MAX_MOVES, Contest.MOVES);
    }

    static long seed(Arguments arguments) {
        return arguments.number("seed", Long.MIN_VALUE, Long.MAX_VALUE, 1);
    }

    private static List<Board> ownBoards(Arguments arguments, Terminal terminal) {
        List<Board> boards = new ArrayList<>();
        String file = arguments.text("board");
        if (file != null) {
            BoardSource source = new BoardSource(List.of(file), terminal);
            for (Board board = source.next(); board != null; board = source.next()) {
                boards.add(board);
                if (!Contest.allows(board)) {
                    throw new UserError("check.bad-board", source.name(), boards.size());
                }
            }
        }
        return boards;
    }
}

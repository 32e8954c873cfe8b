package maxtile.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Stopped;
import maxtile.diagnosis.Check;
import maxtile.diagnosis.Report;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.report.ClassTable;
import maxtile.report.Json;
import maxtile.report.ReportView;
import maxtile.suite.Suite;
import maxtile.toolchain.Language;
import maxtile.toolchain.LocalProgram;
import org.jspecify.annotations.Nullable;

/** {@code maxtile check}, for one program or a whole class. */
final class CheckCommand {
    private final Terminal terminal;
    private final Arguments arguments;
    private final Check.Settings settings;
    private final @Nullable Duration timeLimit;
    private final ClassTable table;

    CheckCommand(List<String> words, Terminal terminal) {
        this.terminal = terminal;
        arguments = new Arguments(
                "check", words, "command=", "moves=", "time-limit=", "seed=", "board=", "json", "html=", "csv=");
        String command = arguments.text("command");
        if (arguments.operands().isEmpty() == (command == null) || (command != null && command.isBlank())) {
            throw new UserError("usage.check");
        }
        settings = new Check.Settings(moves(arguments), seed(arguments), ownBoards());
        timeLimit = arguments.seconds("time-limit");
        table = new ClassTable(terminal.messages);
    }

    static int moves(Arguments arguments) {
        return (int) arguments.number("moves", 1, Suite.MAX_MOVES, Contest.MOVES);
    }

    static long seed(Arguments arguments) {
        return arguments.number("seed", Long.MIN_VALUE, Long.MAX_VALUE, Suite.DEFAULT_SEED);
    }

    int run() {
        List<String> operands = arguments.operands();
        boolean isClass = operands.size() > 1 || operands.stream().anyMatch(Folders::isFolder);
        String pageName = arguments.text("html");
        if (isClass && pageName != null) {
            throw new UserError("usage.page-of-class");
        }
        OutputFile page = pageName == null ? null : OutputFile.page(pageName);
        String csvName = arguments.text("csv");
        OutputFile csv = csvName == null ? null : OutputFile.fresh(csvName);
        int exit;
        try {
            exit = isClass ? checkClass() : checkOne(operands.isEmpty() ? null : operands.get(0), page);
        } catch (Stopped stopped) {
            terminal.warn("check.stopped");
            exit = Exit.STOPPED;
        }
        if (csv != null && table.rows().size() > 1) {
            csv.write(Spreadsheet.of(table.rows()));
        }
        return exit;
    }

    private int checkOne(@Nullable String file, @Nullable OutputFile page) {
        Report report = check(file, terminal::warn, stage -> terminal.showLiveLine(stage.in(terminal.messages)));
        table.add(file == null ? String.valueOf(arguments.text("command")) : file, report);
        ReportView view = new ReportView(report, terminal.messages);
        terminal.println(arguments.has("json") ? Json.of(report, file) : view.text());
        if (page != null && report.failure() == null) {
            terminal.warn("check.no-page");
        } else if (page != null) {
            page.write(view.page().html());
        }
        return report.failure() == null ? Exit.FINE : Exit.FAILED;
    }

    /** What has been checked is shown even if the rest is cut short. */
    private int checkClass() {
        List<String> files = arguments.operands().stream()
                .flatMap(operand ->
                        Folders.expand(operand, name -> Language.of(name).isPresent(), "check.no-sources").stream())
                .toList();
        boolean allPassed = true;
        try {
            for (int i = 0; i < files.size(); i++) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new Stopped();
                }
                allPassed &= addRow(files.get(i), i + 1, files.size());
            }
        } finally {
            if (!arguments.has("json") && table.rows().size() > 1) {
                terminal.println(table.text());
            }
        }
        return allPassed ? Exit.FINE : Exit.FAILED;
    }

    private boolean addRow(String file, int number, int count) {
        try {
            Report report = check(
                    file,
                    warning -> terminal.warn("file.problem", file, warning),
                    stage -> terminal.showLiveLine(terminal.messages.get("progress.file", number, count, stage)));
            table.add(file, report);
            if (arguments.has("json")) {
                terminal.println(Json.of(report, file));
            }
            return report.failure() == null;
        } catch (UserError unbuilt) {
            String reason = unbuilt.message().in(terminal.messages);
            table.addUnchecked(file);
            terminal.warn("text", reason.lines().limit(2).collect(Collectors.joining(" ")));
            if (arguments.has("json")) {
                terminal.println(Json.ofUnchecked(file, reason));
            }
            return false;
        }
    }

    private Report check(@Nullable String file, Consumer<Message> warnings, Consumer<Message> progress) {
        progress.accept(Message.of("progress.building"));
        try (LocalProgram program = file == null
                ? LocalProgram.ofCommand(String.valueOf(arguments.text("command")), timeLimit)
                : LocalProgram.ofSource(Arguments.path(file), timeLimit, warnings)) {
            return new Check(program, settings, warnings, progress).run();
        }
    }

    private List<Board> ownBoards() {
        List<Board> boards = new ArrayList<>();
        String place = arguments.text("board");
        for (String file : place == null
                ? List.<String>of()
                : Folders.expand(place, name -> name.matches("(?is).*\\.in"), "check.no-boards")) {
            BoardSource source = new BoardSource(List.of(file), terminal);
            int number = 0;
            for (Board board = source.next(); board != null; board = source.next()) {
                number++;
                if (!Contest.allows(board)) {
                    throw new UserError("check.bad-board", source.name(), number);
                }
                boards.add(board);
            }
        }
        return boards;
    }
}

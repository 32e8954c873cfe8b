package maxtile.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import maxtile.board.Board;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.contest.Stopped;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.report.ClassTable;
import maxtile.report.Json;
import maxtile.report.ReportView;
import maxtile.suite.Suite;
import maxtile.toolchain.LocalProgram;
import org.jspecify.annotations.Nullable;

/** {@code maxtile check}: its flags, and the check of one program. */
final class CheckCommand {
    private final Terminal terminal;
    private final Arguments arguments;
    private final Settings settings;
    private final @Nullable Duration timeLimit;
    private final ClassTable table;

    CheckCommand(List<String> words, Terminal terminal) {
        this.terminal = terminal;
        arguments = new Arguments(
                "check",
                words,
                "command=",
                "moves=",
                "time-limit=",
                "seed=",
                "board=",
                "json",
                "html=",
                "csv=",
                "reveal=",
                "save=");
        String command = arguments.text("command");
        if (arguments.operands().isEmpty() == (command == null) || (command != null && command.isBlank())) {
            throw new UserError("usage.check");
        }
        settings = new Settings(moves(arguments), seed(arguments), ownBoards(), reveal());
        timeLimit = arguments.seconds("time-limit");
        table = new ClassTable(terminal.messages);
    }

    static int moves(Arguments arguments) {
        return (int) arguments.number("moves", 1, Suite.MAX_MOVES, Contest.MOVES);
    }

    static long seed(Arguments arguments) {
        return arguments.number("seed", Long.MIN_VALUE, Long.MAX_VALUE, Suite.DEFAULT_SEED);
    }

    private Reveal reveal() {
        String wanted = Objects.requireNonNullElse(arguments.text("reveal"), Reveal.FIX.toString());
        return Arrays.stream(Reveal.values())
                .filter(level -> level.toString().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new UserError("usage.choice", "reveal", wanted, List.of(Reveal.values())));
    }

    int run() {
        List<String> operands = arguments.operands();
        String csvName = arguments.text("csv");
        OutputFile csv = csvName == null ? null : OutputFile.fresh(csvName);
        int exit;
        try {
            exit = operands.size() > 1 || operands.stream().anyMatch(Folders::isFolder)
                    ? new ClassCheck(terminal, arguments, table, this::check).run()
                    : checkOne(operands.isEmpty() ? null : operands.get(0));
        } catch (Stopped stopped) {
            terminal.warn("check.stopped");
            exit = Exit.STOPPED;
        }
        if (csv != null && table.rows().size() > 1) {
            csv.write(Spreadsheet.of(table.rows()));
        }
        return exit;
    }

    private int checkOne(@Nullable String file) {
        Optional<OutputFile> page = Optional.ofNullable(arguments.text("html")).map(OutputFile::page);
        Optional<Path> saved = Optional.ofNullable(arguments.text("save")).map(Arguments::path);
        saved.ifPresent(Keepsakes::requireRoom);
        LiveReport live = new LiveReport(terminal, !arguments.has("json") && terminal.isWatched());
        Path source = file == null ? null : Arguments.path(file);
        Report report = check(source, live);
        table.add(file == null ? String.valueOf(arguments.text("command")) : file, report);
        if (arguments.has("json")) {
            terminal.println(Json.of(report, file));
        } else {
            live.finish(report);
        }
        if (report.failure().isEmpty()) {
            if (page.isPresent() || saved.isPresent()) {
                terminal.warn("check.no-page");
            }
            return Exit.FINE;
        }
        page.ifPresent(html ->
                html.write(new ReportView(report, terminal.messages).page().html()));
        saved.ifPresent(folder -> {
            Map<String, byte[]> files = Keepsakes.of(report, source);
            NewFiles.write(folder, files);
            terminal.warn("check.saved", folder, List.copyOf(files.keySet()));
        });
        return Exit.FAILED;
    }

    private Report check(@Nullable Path file, Check.Listener listener) {
        listener.progress(Message.of("progress.building"));
        try (LocalProgram program = file == null
                ? LocalProgram.ofCommand(String.valueOf(arguments.text("command")), timeLimit)
                : LocalProgram.ofSource(file, timeLimit, listener::warn)) {
            return new Check(program, settings, listener).run();
        }
    }

    private List<Board> ownBoards() {
        List<Board> boards = new ArrayList<>();
        String place = arguments.text("board");
        Predicate<String> isBoard = name -> name.matches("(?is).*\\.in");
        List<String> files = place == null
                ? List.of()
                : Folders.expand(place, isBoard, "check.no-boards").stream()
                        .map(Path::toString)
                        .filter(isBoard.or(name -> !Folders.isFolder(place)))
                        .toList();
        for (String file : files) {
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

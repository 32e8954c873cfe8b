package maxtile.cli;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import maxtile.board.Board;
import maxtile.check.Adviser;
import maxtile.check.Check;
import maxtile.check.Report;
import maxtile.contest.Contest;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.report.Json;
import maxtile.suite.Suite;
import maxtile.toolchain.Asker;
import maxtile.toolchain.LocalProgram;
import maxtile.toolchain.SourceFile;
import org.jspecify.annotations.Nullable;

/** Checks one program as the flags of {@code maxtile check} ask. */
final class Checker {
    private static final int ASKING_ROUNDS = 3;

    /** A small model on a laptop takes minutes to write a program out. */
    private static final Duration ASK_LIMIT = Duration.ofMinutes(5);

    final Settings settings;
    private final Terminal terminal;
    private final Arguments arguments;
    private final @Nullable Duration timeLimit;
    private final Optional<String> version;
    private final Optional<Asker> asker;

    Checker(Arguments arguments, Terminal terminal) {
        this.arguments = arguments;
        this.terminal = terminal;
        settings = new Settings(moves(arguments), seed(arguments), ownBoards(), reveal());
        timeLimit = arguments.seconds("time-limit");
        version = arguments.pathOf("against").map(file -> SourceFile.read(file).text());
        Duration askLimit = Objects.requireNonNullElse(arguments.seconds("ask-limit"), ASK_LIMIT);
        asker = Optional.ofNullable(arguments.text("ask")).map(line -> new Asker(line, askLimit));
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

    /** Null stands for the command. */
    Report check(@Nullable Path file, Check.Listener listener) {
        listener.progress(Message.of("progress.building"));
        try (LocalProgram program = file == null
                ? LocalProgram.ofCommand(String.valueOf(arguments.text("command")), timeLimit)
                : LocalProgram.ofSource(file, timeLimit, listener::warn)) {
            List<Adviser> advisers = new ArrayList<>();
            version.ifPresent(text -> advisers.add(question -> version));
            asker.ifPresent(command -> advisers.add(new Adviser() {
                @Override
                public Optional<String> answer(Message question) {
                    listener.progress(Message.of("progress.asking", command.line()));
                    return command.ask(question.in(terminal.messages) + "\n", listener::warn);
                }

                @Override
                public int rounds() {
                    return ASKING_ROUNDS;
                }
            }));
            return new Check(program, settings, advisers, listener).run();
        }
    }

    String json(Report report, @Nullable String shown, @Nullable Path source) {
        return Json.of(
                report,
                shown,
                mended -> SourceFile.read(Objects.requireNonNull(source)).portablePatchTo(mended),
                terminal.messages);
    }

    /** All but the program that a result depends on. Another build of maxtile may find more. */
    String fingerprint() {
        long built = new File(URI.create(Checker.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .length();
        return Arrays.asList(settings, timeLimit, asker.map(Asker::line), terminal.messages.locale(), built)
                .toString();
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

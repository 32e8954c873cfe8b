package maxtile.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import maxtile.contest.Stopped;
import maxtile.errors.SystemFault;
import maxtile.errors.UserError;
import maxtile.export.TestSet;
import maxtile.suite.Suite;
import org.jspecify.annotations.Nullable;

/** {@code maxtile tests}. */
final class TestsCommand {
    private static final List<String> FORMATS = List.of("plain", "numbered", "icpc");

    private TestsCommand() {}

    static int run(List<String> words, Terminal terminal) {
        Arguments arguments = new Arguments("tests", words, "moves=", "seed=", "format=");
        if (arguments.operands().size() != 1) {
            throw new UserError("usage.tests");
        }
        String format = Objects.requireNonNullElse(arguments.text("format"), "plain");
        if (!FORMATS.contains(format)) {
            throw new UserError("usage.choice", "format", format, FORMATS);
        }
        String place = arguments.operands().get(0);
        int moves = CheckCommand.moves(arguments);
        Map<String, String> files;
        try {
            TestSet tests = new TestSet(Suite.of(CheckCommand.seed(arguments), moves), moves);
            files = format.equals("plain") ? tests.plain() : format.equals("icpc") ? tests.icpc() : tests.numbered();
        } catch (Stopped stopped) {
            return Exit.STOPPED;
        }
        if (format.equals("numbered")) {
            place = Folders.isFolder(place)
                    ? Arguments.path(place).resolve("tests.zip").toString()
                    : place.matches("(?is).*\\.zip") ? place : place + ".zip";
            OutputFile.fresh(place).write(TestSet.zip(files));
        } else {
            write(Arguments.path(place), files);
        }
        long boards =
                files.keySet().stream().filter(name -> name.endsWith(".in")).count();
        terminal.println(terminal.messages.get("tests.written", boards, moves, Arguments.path(place)));
        return Exit.FINE;
    }

    /** Writes all or none. */
    private static void write(Path folder, Map<String, String> files) {
        for (String name : files.keySet()) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new UserError("tests.exists", folder.resolve(name));
            }
        }
        Deque<Path> made = new ArrayDeque<>();
        try {
            for (Map.Entry<String, String> file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                createFolder(path.getParent(), made);
                made.push(Files.createFile(path));
                Files.writeString(path, file.getValue());
            }
        } catch (IOException unwritable) {
            made.forEach(path -> path.toFile().delete());
            throw unwritable instanceof FileAlreadyExistsException taken
                    ? new UserError("tests.exists", String.valueOf(taken.getFile()))
                    : SystemFault.ofFile("error.write", folder, unwritable);
        }
    }

    private static void createFolder(@Nullable Path folder, Deque<Path> made) throws IOException {
        if (folder != null && !Files.isDirectory(folder)) {
            createFolder(folder.getParent(), made);
            made.push(Files.createDirectory(folder));
        }
    }
}

package maxtile.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import maxtile.check.Suite;
import maxtile.messages.UserError;

/** {@code maxtile tests}. */
final class TestsCommand {
    private TestsCommand() {}

    static int run(List<String> words, Terminal terminal) {
        Arguments arguments = new Arguments("tests", words, "moves=", "seed=");
        if (arguments.operands().size() != 1) {
            throw new UserError("usage.tests");
        }
        Path folder = Arguments.path(arguments.operands().get(0));
        int moves = CheckCommand.moves(arguments);
        Map<Path, String> files = new LinkedHashMap<>();
        try {
            for (Suite.Case test : Suite.of(CheckCommand.seed(arguments), moves)) {
                String name = String.format(Locale.ROOT, "%03d-%s", files.size() / 2 + 1, test.purpose());
                files.put(folder.resolve(name + ".in"), test.board().toString());
                files.put(folder.resolve(name + ".out"), test.answer() + "\n");
            }
        } catch (CancellationException stopped) {
            return Exit.STOPPED;
        }
        write(folder, files);
        terminal.println(terminal.messages.get("tests.written", files.size() / 2, moves, folder));
        return Exit.FINE;
    }

    /** Writes none if any exists. */
    private static void write(Path folder, Map<Path, String> files) {
        for (Path file : files.keySet()) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new UserError("tests.exists", file);
            }
        }
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            for (Map.Entry<Path, String> file : files.entrySet()) {
                Files.writeString(file.getKey(), file.getValue(), StandardOpenOption.CREATE_NEW);
            }
        } catch (FileAlreadyExistsException taken) {
            throw new UserError("tests.exists", String.valueOf(taken.getFile()));
        } catch (IOException unwritable) {
            throw UserError.ofFile(folder, unwritable);
        }
    }
}

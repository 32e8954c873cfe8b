package maxtile.cli;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import maxtile.contest.Stopped;
import maxtile.errors.UserError;
import maxtile.export.TestSet;
import maxtile.suite.Suite;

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
        int moves = Checker.moves(arguments);
        Map<String, String> files;
        try {
            TestSet tests = new TestSet(Suite.of(Checker.seed(arguments), moves), moves);
            files = format.equals("plain") ? tests.plain() : format.equals("icpc") ? tests.icpc() : tests.numbered();
        } catch (Stopped stopped) {
            return Exit.STOPPED;
        }
        if (format.equals("numbered")
                || (format.equals("icpc") && place.matches("(?is).*\\.zip") && !Folders.isFolder(place))) {
            place = Folders.isFolder(place)
                    ? Arguments.path(place).resolve("tests.zip").toString()
                    : place.matches("(?is).*\\.zip") ? place : place + ".zip";
            OutputFile.fresh(place).write(TestSet.zip(files));
        } else {
            NewFiles.write(Arguments.path(place), NewFiles.inUtf8(files));
        }
        long boards =
                files.keySet().stream().filter(name -> name.endsWith(".in")).count();
        terminal.println(terminal.messages.get("tests.written", boards, moves, Arguments.path(place)));
        return Exit.FINE;
    }
}

package maxtile.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import maxtile.board.Board;

/** Someone's program, ready to run: in a new folder each time, or in the current one. */
record Program(
        String name,
        List<String> command,
        boolean ownFolder,
        List<Path> scripts,
        List<String> inputFiles,
        Duration timeLimit) {
    private static final Duration COMMAND_TIME_LIMIT = Duration.ofSeconds(5);

    /** The program starts this deep inside its run's folder, so that a name such as ../input.txt stays inside too. */
    private static final String WORKING_FOLDER = "a/b/c/d";

    static Program ofShellCommand(String line) {
        List<String> command = Tools.WINDOWS ? List.of("cmd", "/d", "/s", "/c", line) : List.of("/bin/sh", "-c", line);
        return new Program(line, command, false, List.of(), List.of(), COMMAND_TIME_LIMIT);
    }

    Program withTimeLimit(Duration limit) {
        return new Program(name, command, ownFolder, scripts, inputFiles, limit);
    }

    Program withoutInputFiles() {
        return new Program(name, command, ownFolder, scripts, List.of(), timeLimit);
    }

    Run run(Board board, Executor executor) throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder(command);
        if (!ownFolder) {
            return executor.run(process, board.toString(), timeLimit);
        }
        try (Workspace own = executor.workspace.createInside()) {
            Path working = Files.createDirectories(own.folder.resolve(WORKING_FOLDER));
            for (Path script : scripts) {
                Files.copy(script, working.resolve(script.getFileName()));
            }
            for (String inputFile : inputFiles) {
                offer(board, inputFile, working, own.folder);
            }
            return withOwnName(executor.run(process.directory(working.toFile()), board.toString(), timeLimit), working);
        }
    }

    /** A stack trace should name the user's file, and not our copy of it. */
    private Run withOwnName(Run run, Path working) {
        String errors = run.errors();
        for (Path script : scripts) {
            errors = errors.replace(working.resolve(script.getFileName()).toString(), name);
        }
        return new Run(run.ending(), run.exitCode(), run.output(), errors);
    }

    /** Returns false if the name cannot be a new file within bounds. It was only a guess, so that is no error. */
    private static boolean offer(Board board, String name, Path working, Path bounds) {
        try {
            Path file = working.resolve(name).normalize();
            if (!file.startsWith(bounds)) {
                return false;
            }
            Files.createDirectories(file.resolve("..").normalize());
            Files.writeString(file, board.toString(), StandardOpenOption.CREATE_NEW);
            return true;
        } catch (IOException | InvalidPathException noFileName) {
            return false;
        }
    }
}

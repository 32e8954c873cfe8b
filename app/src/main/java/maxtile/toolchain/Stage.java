package maxtile.toolchain;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import maxtile.board.Board;
import maxtile.process.Workspace;

/** The folder in which one run of a built program takes place, with the board under every name that it may open. */
final class Stage implements AutoCloseable {
    /** A program that opens files starts this deep, so that a name such as ../input.txt stays inside too. */
    private static final String DEEP_FOLDER = "a/b/c/d/e";

    final Workspace workspace;
    final Path working;

    Stage(Workspace parent, Launch launch, List<String> inputFiles, Board board) throws IOException {
        workspace = parent.createInside();
        working = Files.createDirectories(workspace.folder().resolve(inputFiles.isEmpty() ? "a" : DEEP_FOLDER));
        for (Path script : launch.scripts()) {
            Files.copy(script, working.resolve(script.getFileName()));
        }
        for (String name : inputFiles) {
            offer(board, name);
        }
    }

    /** Returns false if the name cannot be a new file within bounds. It was only a guess, so that is no error. */
    private boolean offer(Board board, String name) {
        try {
            Path file = working.resolve(name).normalize();
            if (!file.startsWith(workspace.folder().resolve("a"))) {
                return false;
            }
            Files.createDirectories(file.resolve("..").normalize());
            Files.writeString(file, board.toString(), StandardOpenOption.CREATE_NEW);
            return true;
        } catch (IOException | InvalidPathException noFileName) {
            return false;
        }
    }

    /** What a recorder left, which is nothing if the program was killed first. */
    String recording() throws IOException {
        Path trace = working.resolve("maxtile.trace");
        return Files.exists(trace) ? new String(Files.readAllBytes(trace), StandardCharsets.UTF_8) : "";
    }

    @Override
    public void close() {
        workspace.close();
    }
}

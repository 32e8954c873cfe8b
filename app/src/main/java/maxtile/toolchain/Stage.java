package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import maxtile.process.Workspace;

/** The folder in which runs of a built program take place. As on a judge, it holds no file to read the board from. */
final class Stage implements AutoCloseable {
    /** A program that climbs out of its folder starts this deep, so that a name such as ../out.txt stays inside. */
    private static final String DEEP_FOLDER = "a/b/c/d/e";

    final Workspace workspace;
    final Path working;
    private Map<String, String> scripts = Map.of();

    Stage(Workspace parent, boolean isDeep) throws IOException {
        workspace = parent.createInside();
        working = Files.createDirectories(workspace.folder().resolve(isDeep ? DEEP_FOLDER : "a"));
    }

    /** Lays out what one run needs. */
    Stage set(Launch launch) throws IOException {
        if (!scripts.equals(launch.scripts())) {
            scripts = launch.scripts();
            for (Map.Entry<String, String> script : scripts.entrySet()) {
                rewrite(working.resolve(script.getKey()), script.getValue());
            }
        }
        return this;
    }

    /** A file that is cut and written again is sent to the disk at once by some file systems, and a new one is not. */
    static void rewrite(Path file, String text) throws IOException {
        Files.deleteIfExists(file);
        Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    }

    @Override
    public void close() {
        workspace.close();
    }
}

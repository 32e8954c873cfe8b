package maxtile.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A temporary folder that is removed with all that a program left in it. */
final class Workspace implements AutoCloseable {
    final Path folder;

    private Workspace(Path folder) {
        this.folder = folder;
    }

    static Workspace create() throws IOException {
        return new Workspace(Files.createTempDirectory("maxtile-").toAbsolutePath());
    }

    Workspace createInside() throws IOException {
        return new Workspace(Files.createTempDirectory(folder, "run-"));
    }

    @Override
    public void close() {
        delete(folder);
    }

    /** Follows no link. Returns false if something is still in use, which is no reason to lose a verdict. */
    private static boolean delete(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                path.toFile().setReadable(true);
                path.toFile().setWritable(true);
                path.toFile().setExecutable(true);
                List<Path> entries;
                try (Stream<Path> listed = Files.list(path)) {
                    entries = listed.toList();
                }
                entries.forEach(Workspace::delete);
            }
            return Files.deleteIfExists(path);
        } catch (IOException inUse) {
            return false;
        }
    }
}

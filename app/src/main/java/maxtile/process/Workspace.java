package maxtile.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** A temporary folder that is removed with all that a program left in it. */
public record Workspace(Path folder) implements AutoCloseable {
    /** Java itself ignores TMPDIR. */
    static Path temporaryFolder() {
        String chosen = System.getenv("TMPDIR");
        return Path.of(chosen == null || chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen);
    }

    public static Workspace create() throws IOException {
        return new Workspace(
                Files.createTempDirectory(temporaryFolder(), "maxtile-").toRealPath());
    }

    public Workspace createInside() throws IOException {
        return new Workspace(Files.createTempDirectory(folder, "run-"));
    }

    @Override
    @SuppressWarnings("EmptyCatch")
    public void close() {
        try {
            PathUtils.deleteDirectory(folder, StandardDeleteOption.OVERRIDE_READ_ONLY);
        } catch (IOException stillInUse) {
            // That is no reason to lose a verdict.
        }
    }
}

package maxtile.process;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command to run, in a folder or else the current one, with these variables added to its environment. Its memory is
 * not limited if the megabytes are 0. The limit of one that may wait is of the clock.
 */
public record Job(
        List<String> command,
        @Nullable Path folder,
        Map<String, String> environment,
        Duration limit,
        int megabytes,
        boolean mayWait) {
    /** One whose limit is of processor time. */
    public Job(
            List<String> command,
            @Nullable Path folder,
            Map<String, String> environment,
            Duration limit,
            int megabytes) {
        this(command, folder, environment, limit, megabytes, false);
    }

    ProcessBuilder builder(Path temporaryFolder) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder == null ? null : folder.toFile());
        // It makes Node colour the answer.
        builder.environment().remove("FORCE_COLOR");
        builder.environment().put(Tools.WINDOWS ? "TMP" : "TMPDIR", temporaryFolder.toString());
        builder.environment().putAll(environment);
        return builder;
    }
}

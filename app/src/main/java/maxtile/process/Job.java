package maxtile.process;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command to run, in a folder or else the current one, with these variables added to its environment. Only a judged
 * job is held to the contest's memory.
 */
public record Job(
        List<String> command, @Nullable Path folder, Map<String, String> environment, Duration limit, boolean judged) {
    ProcessBuilder builder(Path temporaryFolder) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder == null ? null : folder.toFile());
        // It makes Node colour the answer.
        builder.environment().remove("FORCE_COLOR");
        builder.environment().put(Tools.WINDOWS ? "TMP" : "TMPDIR", temporaryFolder.toString());
        builder.environment().putAll(environment);
        return builder;
    }
}

package maxtile.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import maxtile.messages.Message;
import maxtile.messages.UserError;

/** What a {@link Language} builds with: a folder for a copy of the source, and a way to run tools on it. */
record Build(Source source, Path folder, Executor executor, Consumer<Message> warnings) {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);
    private static final int MOST_ERROR_LINES = 30;

    /** Writes the text as UTF-8. */
    Path write(String fileName, String text) throws IOException {
        return Files.writeString(folder.resolve(fileName), text);
    }

    Run attempt(List<String> command) throws IOException, InterruptedException {
        return executor.run(new ProcessBuilder(command).directory(folder.toFile()), "", TIME_LIMIT);
    }

    /** Passes on the tool's own words if it failed, with the copy called by the original's name. */
    Run require(Run run, Path copy) {
        if (run.ending() == Run.Ending.TIMED_OUT) {
            throw new UserError("check.slow-build", source.name(), TIME_LIMIT.toSeconds());
        }
        if (!run.succeeded()) {
            String words = (run.errors() + run.output())
                    .replace(copy.toString(), source.name())
                    .lines()
                    .limit(MOST_ERROR_LINES)
                    .collect(Collectors.joining("\n"));
            throw new UserError("check.build-failed", source.name(), words);
        }
        return run;
    }
}

package maxtile.toolchain;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import maxtile.diagnosis.Run;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.messages.Resources;
import maxtile.process.Executor;
import maxtile.process.Job;
import maxtile.process.Workspace;

/** What a {@link Toolchain} builds with: a folder for copies of the source, and a way to run tools in it. */
record Build(Source source, Path folder, Executor executor, Consumer<Message> warnings) {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);
    private static final int MOST_ERROR_LINES = 30;

    /** Tools are given relative paths only, since some on Windows cannot open one with a Korean user name in it. */
    private static final Map<String, String> RELATIVE_TEMPORARY_FILES = Map.of("TMPDIR", ".", "TMP", ".", "TEMP", ".");

    /** Writes the text as UTF-8. */
    Path write(String fileName, String text) throws IOException {
        Path file = folder.resolve(fileName);
        Files.createDirectories(file.resolve("..").normalize());
        return Files.writeString(file, text);
    }

    /** Writes out one of the files that are packed beside this class. */
    Path unpack(String name) throws IOException {
        return write(name, Resources.text(Build.class, name));
    }

    /** Each word is a string or a list of them. */
    Run attempt(Object... words) throws IOException, InterruptedException {
        try (Workspace own = executor.workspace.createInside()) {
            return executor.run(
                    new Job(Launch.words(words), folder, RELATIVE_TEMPORARY_FILES, TIME_LIMIT, false), "", own);
        }
    }

    /** Passes on the tool's own words if it failed, with the copy called by the original's name, and any hints. */
    Run require(Run run, String copy, List<String> hints) {
        if (run.ending() == Run.Ending.TIMED_OUT) {
            throw new UserError("check.slow-build", source.name(), TIME_LIMIT.toSeconds());
        }
        if (!run.succeeded()) {
            String words = withOwnName(run.errors() + run.output(), copy)
                    .lines()
                    .limit(MOST_ERROR_LINES)
                    .collect(Collectors.joining("\n"));
            Optional<String> hint = hints.stream()
                    .findFirst()
                    .or(() -> Optional.of("hint.encoding").filter(key -> words.matches("(?is).*(\uFFFD|fffd).*")));
            throw new UserError(
                    "check.build-failed",
                    source.name(),
                    words,
                    hint.isPresent() ? Message.of("hint", Message.of(hint.get())) : "");
        }
        return run;
    }

    String withOwnName(String text, String copy) {
        return text.replace(folder + File.separator, "").replace(copy, source.name());
    }

    /** The first line in which a compiler speaks of an error. */
    String firstError(Run run, String copy) {
        return withOwnName(run.errors(), copy)
                .lines()
                .filter(line -> line.contains("error"))
                .findFirst()
                .orElse("");
    }
}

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
import maxtile.building.BuildHints;
import maxtile.building.Platform;
import maxtile.building.Source;
import maxtile.contest.Run;
import maxtile.errors.UserError;
import maxtile.fence.Fence;
import maxtile.messages.Message;
import maxtile.messages.Resources;
import maxtile.process.Executor;
import maxtile.process.Job;
import maxtile.process.Workspace;
import maxtile.source.Dialect;

/** What a {@link Toolchain} builds with: a folder for copies of the source, and a way to run tools in it. */
record Build(
        Source source,
        Path folder,
        Executor executor,
        List<Message> refusals,
        Consumer<Message> warnings,
        boolean isEdited) {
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

    /** The program's text as it runs here: on the judge's system, and with none of the user's files. */
    String judged() {
        return asJudged(source.text());
    }

    private String asJudged(String text) {
        String confined = FileNames.confine(text);
        return Dialect.of(source.name())
                .map(dialect -> Platform.asJudges(confined, dialect))
                .orElse(confined);
    }

    /** An edited text, with nothing in it that reaches outside its folder. */
    String fenced(String text) {
        return Fence.around(asJudged(text), Dialect.of(source.name()).orElseThrow());
    }

    /** Writes out one of the files that are packed beside this class. */
    Path unpack(String name) throws IOException {
        return write(name, Resources.text(Build.class, name));
    }

    /** The same, into a place that all the builds of a check share, so that they can share hosts too. */
    Path unpackOnce(String name) throws IOException {
        Path shared = executor.workspace.folder().resolve(name);
        return Files.exists(shared) ? shared : Files.writeString(shared, Resources.text(Build.class, name));
    }

    /** Each word is a string or a list of them. */
    Run attempt(Object... words) throws IOException, InterruptedException {
        try (Workspace own = executor.workspace.createInside()) {
            Run run = executor.run(
                    new Job(Launch.words(words), folder, RELATIVE_TEMPORARY_FILES, TIME_LIMIT, 0), "", own);
            // Every error counts, when each names another edit.
            return run.withErrors(Executor.whole(own, Executor.ERRORS));
        }
    }

    /** Passes on the tool's own words if it failed, with the copy called by the original's name, and any hints. */
    Run require(Run run, String copy) {
        if (run.ending() == Run.Ending.TIMED_OUT || run.ending() == Run.Ending.STALLED) {
            throw new UserError("check.slow-build", source.name(), TIME_LIMIT.toSeconds());
        }
        if (!run.succeeded()) {
            String words = withOwnName(run.errors() + run.output(), copy)
                    .lines()
                    .filter(line -> !line.contains("unrecognized command-line option"))
                    .limit(MOST_ERROR_LINES)
                    .collect(Collectors.joining("\n"));
            Optional<Message> hint = BuildHints.of(source, words);
            throw new UserError(
                    "check.build-failed", source.name(), words, hint.isPresent() ? Message.of("hint", hint.get()) : "");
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

package maxtile.toolchain;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.process.Executor;
import maxtile.process.Workspace;

/** The folder in which runs of a built program take place, with the input under every name that it may open. */
final class Stage implements AutoCloseable {
    /** A program that opens files starts this deep, so that a name such as ../input.txt stays inside too. */
    private static final String DEEP_FOLDER = "a/b/c/d/e";

    final Workspace workspace;
    final Path working;

    private final List<String> fileNames;
    private final Map<String, Path> offered = new LinkedHashMap<>();
    private Map<String, String> scripts = Map.of();
    private String input = "";

    Stage(Workspace parent, List<String> fileNames) throws IOException {
        this.fileNames = fileNames;
        workspace = parent.createInside();
        working = Files.createDirectories(workspace.folder().resolve(fileNames.isEmpty() ? "a" : DEEP_FOLDER));
    }

    /** Lays out what one run needs. */
    Stage set(Launch launch, Input next) throws IOException {
        if (!scripts.equals(launch.scripts())) {
            scripts = launch.scripts();
            for (Map.Entry<String, String> script : scripts.entrySet()) {
                rewrite(working.resolve(script.getKey()), script.getValue());
            }
        }
        input = next.text();
        fileNames.stream().filter(name -> !scripts.containsKey(name)).forEach(this::offer);
        return this;
    }

    /** A file that is cut and written again is sent to the disk at once by some file systems, and a new one is not. */
    static void rewrite(Path file, String text) throws IOException {
        Files.deleteIfExists(file);
        Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    }

    /** Returns false if the name cannot be a file within bounds. It was only a guess, so that is no error. */
    private boolean offer(String name) {
        try {
            Path file = working.resolve(name).normalize();
            if (!file.startsWith(workspace.folder().resolve("a")) || Files.isDirectory(file)) {
                return false;
            }
            Files.createDirectories(file.resolve("..").normalize());
            rewrite(file, input);
            offered.put(name, file);
            return true;
        } catch (IOException | InvalidPathException noFileName) {
            return false;
        }
    }

    /** The name of a file that the run has written to. */
    Optional<String> writtenFile() throws IOException {
        for (Map.Entry<String, Path> file : offered.entrySet()) {
            if (Files.isRegularFile(file.getValue())
                    && !written(file.getValue()).isEmpty()) {
                return Optional.of(file.getKey());
            }
        }
        return Optional.empty();
    }

    private String written(Path file) throws IOException {
        String text = Executor.startAndEnd(file.toFile());
        return text.startsWith(input) ? text.substring(input.length()) : text;
    }

    /** A run that printed nothing may have put its answer in a file. */
    Run withWrittenOutput(Run run) throws IOException {
        Optional<String> name = run.output().isEmpty() ? writtenFile() : Optional.empty();
        return name.isEmpty() ? run : run.withOutput(written(Objects.requireNonNull(offered.get(name.get()))));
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

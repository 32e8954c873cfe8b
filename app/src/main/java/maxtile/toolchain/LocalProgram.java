package maxtile.toolchain;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import maxtile.board.Board;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Run;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.process.Executor;
import maxtile.process.Job;
import maxtile.process.Pool;
import org.jspecify.annotations.Nullable;

/** Someone's program on this machine. Closing it ends its processes and removes its files. */
public final class LocalProgram implements Program, AutoCloseable {
    private static final Duration COMMAND_TIME_LIMIT = Duration.ofSeconds(5);

    /** For a copy that records or sanitizes, and so is many times slower. */
    private static final Duration STUDY_TIME_LIMIT = Duration.ofSeconds(10);

    private final Executor executor;
    private final Pool pool = new Pool();
    private final Build build;
    private final Toolchain toolchain;
    private final @Nullable Hosts hosts;
    private final List<String> inputFiles;
    private final Duration timeLimit;
    private @Nullable Future<Optional<Launch>> recording;
    private @Nullable Future<Optional<Launch>> sanitized;
    private boolean hasRun;

    private LocalProgram(Build build, Toolchain toolchain, Duration timeLimit) {
        executor = build.executor();
        this.build = build;
        this.toolchain = toolchain;
        this.timeLimit = timeLimit;
        hosts = toolchain.hosts().orElse(null);
        inputFiles = build.source().inputFileNames();
    }

    /** With no time limit, the program's language decides. */
    public static LocalProgram ofSource(Path file, @Nullable Duration limit, Consumer<Message> warnings) {
        Source source = Source.read(file);
        Language language =
                Language.of(source.name()).orElseThrow(() -> new UserError("check.unknown-language", source.name()));
        return open(source, warnings, build -> {
            LocalProgram program = new LocalProgram(
                    build,
                    Pool.now(() -> language.build(build)),
                    limit == null ? Duration.ofSeconds(language.seconds) : limit);
            if (!program.inputFiles.isEmpty() && Pool.now(program::readsInputFile)) {
                warnings.accept(Message.of("warning.input-file", program.inputFiles));
            }
            return program;
        });
    }

    public static LocalProgram ofCommand(String line, @Nullable Duration limit) {
        return open(
                new Source("", ""),
                warning -> {},
                build -> new LocalProgram(
                        build,
                        Pool.now(() -> new ShellCommand(line, build)),
                        limit == null ? COMMAND_TIME_LIMIT : limit));
    }

    private static LocalProgram open(Source source, Consumer<Message> warnings, Function<Build, LocalProgram> builder) {
        Executor executor = Pool.now(Executor::new);
        try {
            return builder.apply(
                    new Build(source, Pool.now(executor.workspace::createInside).folder(), executor, warnings));
        } catch (RuntimeException failed) {
            executor.close();
            throw failed;
        }
    }

    /** A file name in the source proves nothing: it may be in a comment, or used only on the author's machine. */
    private boolean readsInputFile() throws IOException, InterruptedException {
        Board board = Board.of(new int[][] {{4, 4}, {4, 4}});
        Run with = runFresh(board, timeLimit);
        if (!with.succeeded()) {
            return false;
        }
        try (Stage bare = new Stage(executor.workspace, toolchain.launch(), List.of(), board)) {
            Run without = run(bare, toolchain.launch(), board, timeLimit, true);
            return !without.succeeded()
                    || (!without.output().equals(with.output())
                            && runFresh(board, timeLimit).output().equals(with.output()));
        }
    }

    @Override
    public Listing listing() {
        return new Listing(build.source().name(), build.source().text());
    }

    @Override
    public Duration timeLimit() {
        return timeLimit;
    }

    @Override
    public Batch start(List<Board> boards, Duration limit) {
        List<Future<Run>> runs = new ArrayList<>();
        for (Board board : boards) {
            runs.add(pool.submit(() -> {
                Optional<Run> quick = hosts == null ? Optional.empty() : hosts.run(board, limit);
                return quick.isPresent() ? quick.get() : runFresh(board, limit);
            }));
        }
        return new Batch() {
            private int taken;

            @Override
            public Run next() {
                Run run = Pool.await(runs.get(taken++));
                if (!hasRun && isCommand() && ShellCommand.COULD_NOT_RUN.contains(run.exitCode())) {
                    throw new UserError("check.bad-command", run.errors().strip());
                }
                hasRun = true;
                return run;
            }

            @Override
            public void close() {
                // The last go first, or they would start in the places that the first ones free.
                for (int i = runs.size() - 1; i >= 0; i--) {
                    runs.get(i).cancel(true);
                }
            }
        };
    }

    @Override
    public Run runAlone(Board board) {
        return pool.alone(() -> runFresh(board, timeLimit));
    }

    private boolean isCommand() {
        return toolchain instanceof ShellCommand;
    }

    private Run runFresh(Board board, Duration limit) throws IOException, InterruptedException {
        try (Stage stage = new Stage(executor.workspace, toolchain.launch(), inputFiles, board)) {
            return run(stage, toolchain.launch(), board, limit, true);
        }
    }

    private Run run(Stage stage, Launch launch, Board board, Duration limit, boolean judged)
            throws IOException, InterruptedException {
        Job job = new Job(launch.command(), isCommand() ? null : stage.working, launch.environment(), limit, judged);
        Run run = executor.run(job, board.toString(), stage.workspace);
        // A stack trace should name the user's file, and not our copy of it.
        return isCommand()
                ? run
                : run.withErrors(build.withOwnName(
                        run.errors().replace(stage.working + File.separator, ""), toolchain.copyName()));
    }

    @Override
    public void prepareToRecord() {
        recording = recordingBuild();
    }

    @Override
    public void prepareToInspect() {
        sanitized = sanitizedBuild();
    }

    private Future<Optional<Launch>> recordingBuild() {
        return recording == null ? pool.inBackground(toolchain::buildRecording) : recording;
    }

    private Future<Optional<Launch>> sanitizedBuild() {
        return sanitized == null ? pool.inBackground(toolchain::buildSanitized) : sanitized;
    }

    @Override
    public Inspection inspect(Board board) {
        sanitized = sanitizedBuild();
        String report = Pool.await(sanitized)
                .map(launch -> Pool.now(() -> {
                    try (Stage stage = new Stage(executor.workspace, launch, inputFiles, board)) {
                        return run(stage, launch, board, timeLimit.multipliedBy(2), false)
                                .errors();
                    }
                }))
                .orElse("");
        return new Inspection(report, toolchain.warnings());
    }

    @Override
    public List<String> record(List<Board> boards, int events) throws Unavailable {
        recording = recordingBuild();
        Launch launch = Pool.await(recording)
                .orElseThrow(() -> new Unavailable(Message.of(isCommand() ? "unwatched.command" : "unwatched.build")));
        List<Future<String>> recordings = boards.stream()
                .map(board -> pool.submit(() -> {
                    try (Stage stage = new Stage(executor.workspace, launch, inputFiles, board)) {
                        run(
                                stage,
                                launch.with("MAXTILE_SIZE", board.size()).with("MAXTILE_EVENTS", events),
                                board,
                                STUDY_TIME_LIMIT,
                                false);
                        return stage.recording();
                    }
                }))
                .toList();
        return recordings.stream().map(Pool::await).toList();
    }

    @Override
    public void close() {
        try (executor;
                hosts) {
            pool.close();
        } catch (IOException failed) {
            throw Executor.fault(failed);
        }
    }
}

package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import maxtile.building.Source;
import maxtile.contest.Contest;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.errors.UserError;
import maxtile.messages.Message;
import maxtile.process.Executor;
import maxtile.process.Pool;
import maxtile.source.Dialect;
import maxtile.trial.Workshop;
import org.jspecify.annotations.Nullable;

/** Someone's program on this machine. Closing it ends its processes and removes its files. */
public final class LocalProgram implements Program {
    private static final Duration COMMAND_TIME_LIMIT = Duration.ofSeconds(5);

    /** For a copy that logs or sanitizes, and so is many times slower. */
    private static final Limits STUDY_LIMITS = new Limits(Duration.ofSeconds(10), 0);

    /** A run that takes longer gains little from a host, and may not end at all. */
    private static final Duration LONGEST_HOSTED_RUN = Duration.ofSeconds(1);

    private final Runner runner;
    private final boolean ownsRunner;
    private final Build build;
    private final Toolchain toolchain;
    private final Limits limits;
    private final Map<Input, Run> hostedRuns = new ConcurrentHashMap<>();

    private @Nullable Future<Optional<Launch>> sanitized;
    private @Nullable Future<List<String>> draftFlags;
    private boolean hasRun;
    private boolean isSketch;

    private LocalProgram(Runner runner, boolean ownsRunner, Build build, Toolchain toolchain, Limits limits) {
        this.runner = runner;
        this.ownsRunner = ownsRunner;
        this.build = build;
        this.toolchain = toolchain;
        this.limits = limits;
    }

    /** With no time limit, the program's language decides. */
    public static LocalProgram ofSource(Path file, @Nullable Duration limit, Consumer<Message> warnings) {
        String name = String.valueOf(file.getFileName());
        Language language = Language.of(name).orElseThrow(() -> new UserError("check.unknown-language", name));
        Source source = SourceFile.read(file).source;
        if (!source.hasCode()) {
            throw new UserError("check.no-code", name);
        }
        return open(source, warnings, (runner, build) -> {
            Toolchain toolchain = Pool.now(() -> language.build(build));
            return new LocalProgram(runner, true, build, toolchain, language.limits(limit));
        });
    }

    public static LocalProgram ofCommand(String line, @Nullable Duration limit) {
        Limits limits = new Limits(limit == null ? COMMAND_TIME_LIMIT : limit, Contest.MEMORY_MEGABYTES);
        return open(
                new Source("", "", List.of()),
                warning -> {},
                (runner, build) -> new LocalProgram(
                        runner, true, build, Pool.now(() -> new ShellCommand(line, build.folder())), limits));
    }

    private static LocalProgram open(
            Source source, Consumer<Message> warnings, BiFunction<Runner, Build, LocalProgram> builder) {
        Runner runner = Pool.now(() -> new Runner(source));
        try {
            return builder.apply(runner, newBuild(runner, source, warnings, false));
        } catch (RuntimeException failed) {
            close(runner);
            throw failed;
        }
    }

    private static Build newBuild(Runner runner, Source source, Consumer<Message> warnings, boolean isEdited) {
        return new Build(
                source,
                Pool.now(runner.executor.workspace::createInside).folder(),
                runner.executor,
                new ArrayList<>(),
                warnings,
                isEdited);
    }

    @Override
    public Listing listing() {
        return new Listing(build.source().name(), build.source().text());
    }

    @Override
    public Limits limits() {
        return limits;
    }

    @Override
    public Batch start(List<Input> inputs, Duration limit) {
        List<Future<Run>> runs = runner.pool.submit(inputs, input -> () -> runShared(input, limit));
        return new Batch() {
            private int taken;

            @Override
            public Run next() {
                Run run = Pool.await(runs.get(taken++));
                if (!hasRun
                        && toolchain instanceof ShellCommand
                        && ShellCommand.COULD_NOT_RUN.contains(run.exitCode())) {
                    throw new UserError("check.bad-command", run.errors().strip());
                }
                hasRun = true;
                return run;
            }

            @Override
            public void close() {
                Pool.cancel(runs);
            }
        };
    }

    /** The smallest boards show whether a fresh process can run it at all, and the largest full ones its time. */
    private Run runShared(Input input, Duration limit) throws IOException, InterruptedException {
        Launch launch = isSketch ? toolchain.sketchLaunch() : toolchain.launch();
        if (runner.trustsHosts && !launch.host().isEmpty() && input.size() > 1 && !isHeavy(input)) {
            boolean isBrief = limit.compareTo(LONGEST_HOSTED_RUN) < 0 && !limit.equals(limits.time());
            Run run = runner.hosts.run(launch, 0, input, Collections.min(List.of(limit, LONGEST_HOSTED_RUN)));
            if (run.succeeded()) {
                hostedRuns.put(input, run);
            }
            if (run.succeeded() || (isBrief && run.ending() == Run.Ending.TIMED_OUT)) {
                return run;
            }
        }
        return runFresh(launch, input, new Limits(limit, limits.megabytes()));
    }

    private static boolean isHeavy(Input input) {
        return input.size() == Contest.MAX_SIZE && !input.text().contains(" 0 0 0 0 0 0 0 0 ");
    }

    @Override
    public Run runAlone(Input input, Duration limit) {
        Run run = runner.pool.alone(() -> runFresh(toolchain.launch(), input, new Limits(limit, limits.megabytes())));
        Run hosted = hostedRuns.get(input);
        if (hosted != null
                && runner.trustsHosts
                && !(run.succeeded()
                        && run.output().strip().equals(hosted.output().strip()))) {
            runner.trustsHosts = false;
            throw new Misled();
        }
        return run;
    }

    /** A stack trace should name the user's file, and not our copy of it. */
    private Run runFresh(Launch launch, Input input, Limits allowed) throws IOException, InterruptedException {
        Run run = runner.fresh(launch, input, allowed);
        return toolchain instanceof ShellCommand
                ? run
                : run.withErrors(build.withOwnName(run.errors(), toolchain.copyName()));
    }

    @Override
    public <T> T alongside(Runnable other, Supplier<T> main) {
        return runner.pool.alongside(other, main);
    }

    @Override
    public void prepareToDraft() {
        draftFlags = draftFlags == null && ownsRunner ? runner.pool.inBackground(toolchain::draftFlags) : draftFlags;
    }

    @Override
    public void prepareToSanitize() {
        sanitized = sanitized == null ? runner.pool.inBackground(toolchain::buildSanitized) : sanitized;
    }

    @Override
    public Optional<Run> sanitize(List<Input> inputs) {
        prepareToSanitize();
        Optional<Launch> launch = Pool.await(Objects.requireNonNull(sanitized));
        Limits patient = new Limits(STUDY_LIMITS.time().plus(limits.time()), 0);
        List<Future<Run>> runs = launch.map(
                        built -> runner.pool.submit(inputs, input -> () -> runFresh(built, input, patient)))
                .orElse(List.of());
        try {
            return runs.stream()
                    .map(Pool::await)
                    .filter(run -> run.ending() != Run.Ending.EXITED || CToolchain.isSanitizersReport(run.errors()))
                    .findFirst();
        } finally {
            Pool.cancel(runs);
        }
    }

    @Override
    public List<Message> refusals() {
        return List.copyOf(build.refusals());
    }

    @Override
    public List<String> compilerWarnings() {
        return toolchain.warnings();
    }

    @Override
    public Run transcribe(Input input) {
        return Pool.now(() -> runner.fresh(toolchain.launch(), input, STUDY_LIMITS, true));
    }

    @Override
    public Optional<Workshop> workshop() {
        return Dialect.of(build.source().name())
                .map(dialect -> new LocalWorkshop(runner, build, toolchain, limits.megabytes()));
    }

    @Override
    public boolean fencesCopies() {
        return true;
    }

    @Override
    public Optional<Program> rebuilt(String source) {
        Build other = newBuild(runner, build.source().withText(build.fenced(source)), build.warnings(), true);
        try {
            return Language.of(build.source().name())
                    .map(language ->
                            new LocalProgram(runner, false, other, Pool.now(() -> language.build(other)), limits));
        } catch (UserError unbuilt) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<Program> sketched(String source) {
        Optional<Program> sketch = Program.super.sketched(source);
        sketch.ifPresent(own -> ((LocalProgram) own).isSketch = true);
        return sketch;
    }

    @Override
    public void close() {
        if (ownsRunner) {
            close(runner);
        } else {
            Pool.cancel(
                    Stream.of(sanitized, draftFlags).filter(Objects::nonNull).toList());
        }
    }

    private static void close(Runner runner) {
        try {
            runner.close();
        } catch (IOException failed) {
            throw Executor.fault(failed);
        }
    }
}

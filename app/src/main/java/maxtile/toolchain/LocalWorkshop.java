package maxtile.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Program;
import maxtile.process.Pool;
import maxtile.process.Workspace;
import maxtile.trial.Workshop;

/** Builds and runs the drafts of one program on this machine. */
final class LocalWorkshop implements Workshop {

    private static final Duration LONGEST_SEARCH = Duration.ofMinutes(1);

    /** What a process may take to start, where there is no host. */
    private static final Duration START = Duration.ofMillis(200);

    private static final AtomicInteger DRAFTS = new AtomicInteger();

    private final long deadline = System.nanoTime() + LONGEST_SEARCH.toNanos();

    private final Runner runner;
    private final Build build;
    private final Toolchain toolchain;
    private final int megabytes;

    LocalWorkshop(Runner runner, Build build, Toolchain toolchain, int megabytes) {
        this.runner = runner;
        this.build = build;
        this.toolchain = toolchain;
        this.megabytes = megabytes;
    }

    @Override
    public Duration longestSearch() {
        return LONGEST_SEARCH;
    }

    @Override
    public boolean isOverdue() {
        return System.nanoTime() - deadline > 0;
    }

    @Override
    public Draft draft(String text) {
        Path folder = build.folder().resolve("draft-" + DRAFTS.incrementAndGet());
        Toolchain.Drafted drafted = Pool.now(() -> toolchain.draft(build.fenced(text), folder));
        return new Draft() {
            @Override
            public boolean isBuilt() {
                return drafted.launch().isPresent();
            }

            @Override
            public List<Integer> errorLines() {
                return Workshop.blamedLines(drafted.errors(), toolchain.copyName());
            }

            @Override
            public Run run(int variant, Input input, Duration limit) {
                return Pool.now(() -> LocalWorkshop.this.run(drafted.launch().orElseThrow(), variant, input, limit));
            }

            @Override
            public void close() {
                drafted.launch()
                        .filter(launch -> launch.host().equals(launch.command()))
                        .ifPresent(own -> Pool.now(() -> {
                            runner.hosts.dismiss(own.host());
                            return own;
                        }));
                if (Files.exists(folder)) {
                    new Workspace(folder).close();
                }
            }
        };
    }

    private Run run(Launch launch, int variant, Input input, Duration limit) throws IOException, InterruptedException {

        // Only a host that has given verdicts can have been contradicted.
        boolean isDoubted = !runner.trustsHosts
                && !launch.scripts().isEmpty()
                && launch.host().equals(toolchain.launch().host());
        boolean isHosted = !launch.host().isEmpty() && !isDoubted;
        return isHosted
                ? runner.hosts.run(launch, variant, input, limit)
                : runner.fresh(
                        launch.with("MAXTILE_VARIANT", variant),
                        input,
                        new Program.Limits(limit.plus(START), megabytes));
    }

    @Override
    public <T> List<T> each(List<Supplier<T>> jobs) {
        List<Future<T>> results = runner.pool.submit(jobs, job -> job::get);
        try {
            return results.stream().map(Pool::await).toList();
        } finally {
            Pool.cancel(results);
        }
    }
}

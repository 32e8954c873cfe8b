package maxtile.toolchain;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import maxtile.building.Source;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Program;
import maxtile.process.Executor;
import maxtile.process.Job;
import maxtile.process.Pool;

/** Makes the runs of one check, in hosts or in fresh processes. Closing it ends them and removes their files. */
final class Runner implements Closeable {
    final Executor executor;
    final Pool pool = new Pool();
    final Hosts hosts;
    private final boolean isDeep;

    /** Until a fresh process contradicts one. */
    volatile boolean trustsHosts = true;

    Runner(Source source) throws IOException {
        isDeep = source.text().contains("../") || source.text().contains("..\\");
        executor = new Executor();
        hosts = new Hosts(executor, isDeep);
    }

    /** A user's command runs in the current folder, and anything else in one of its own. */
    Run fresh(Launch launch, Input input, Program.Limits limits) throws IOException, InterruptedException {
        return fresh(launch, input, limits, false);
    }

    Run fresh(Launch launch, Input input, Program.Limits limits, boolean keepsAllOutput)
            throws IOException, InterruptedException {
        try (Stage stage = new Stage(executor.workspace, isDeep).set(launch)) {
            Path folder = launch.environment().containsKey(ShellCommand.VARIABLE) ? null : stage.working;
            Run run = executor.run(
                    new Job(launch.command(), folder, launch.environment(), limits.time(), limits.megabytes()),
                    input.text(),
                    stage.workspace);
            return run.withErrors(run.errors().replace(stage.working + File.separator, ""))
                    .withOutput(keepsAllOutput ? Executor.whole(stage.workspace, Executor.OUTPUT) : run.output());
        }
    }

    @Override
    public void close() throws IOException {
        try (executor;
                hosts) {
            pool.close();
        }
    }
}

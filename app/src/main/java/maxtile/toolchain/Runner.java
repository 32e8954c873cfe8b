package maxtile.toolchain;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
    final List<String> fileNames;

    /** Until a fresh process contradicts one. */
    volatile boolean trustsHosts = true;

    Runner(List<String> fileNames) throws IOException {
        this.fileNames = fileNames;
        executor = new Executor();
        hosts = new Hosts(executor, fileNames);
    }

    /** What is made of a run while its folder is still there. */
    interface Reader<T> {
        T read(Run run, Stage stage) throws IOException;
    }

    Run fresh(Launch launch, Input input, Program.Limits limits) throws IOException, InterruptedException {
        return fresh(launch, input, limits, fileNames, (run, stage) -> run);
    }

    /** A user's command runs in the current folder, and anything else in one of its own. */
    <T> T fresh(Launch launch, Input input, Program.Limits limits, List<String> files, Reader<T> reader)
            throws IOException, InterruptedException {
        try (Stage stage = new Stage(executor.workspace, files).set(launch, input)) {
            Path folder = launch.environment().containsKey(ShellCommand.VARIABLE) ? null : stage.working;
            Run run = executor.run(
                    new Job(launch.command(), folder, launch.environment(), limits.time(), limits.megabytes()),
                    input.text(),
                    stage.workspace);
            return reader.read(
                    stage.withWrittenOutput(run).withErrors(run.errors().replace(stage.working + File.separator, "")),
                    stage);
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

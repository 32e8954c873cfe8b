package maxtile.process;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import maxtile.contest.Run;
import maxtile.errors.SystemFault;

/**
 * Runs jobs under limits of time, memory and output, and cleans up after them all. The streams are files, so nothing
 * blocks on a program that never reads or on a child that keeps a pipe open, and /dev/stdin can be opened.
 */
public final class Executor implements AutoCloseable {
    public static final String OUTPUT = "stdout";
    public static final String ERRORS = "stderr";

    private static final int OUTPUT_CAP_BYTES = 16 << 20;
    public static final int KEPT_BYTES = 8192;
    private static final long POLL_MILLIS = 10;

    /** Listing a process's descendants is slow, so it is done once in so many polls. */
    private static final int POLLS_PER_LISTING = 10;

    public final Workspace workspace;

    private final ProcessTree.GroupKiller killer = new ProcessTree.GroupKiller();

    public Executor() throws IOException {
        workspace = Workspace.create();
    }

    /** What to say when the temporary folder lets a check down. */
    public static SystemFault fault(IOException cause) {
        return SystemFault.ofFile("check.system", Workspace.temporaryFolder(), cause);
    }

    public static void requireRunnable(Path program) {
        if (!Files.isExecutable(program)) {
            throw new SystemFault("check.noexec", Workspace.temporaryFolder());
        }
    }

    /** Starts a job that is spoken to through pipes. Its limit is the caller's to keep. */
    public ProcessTree start(Job job) throws IOException {
        return new ProcessTree(
                job.builder(workspace.folder()).redirectError(ProcessBuilder.Redirect.DISCARD),
                workspace.folder(),
                killer);
    }

    /** The streams and the job's temporary files go in the given workspace. */
    public Run run(Job job, String input, Workspace own) throws IOException, InterruptedException {
        File output = own.folder().resolve(OUTPUT).toFile();
        File errors = own.folder().resolve(ERRORS).toFile();
        ProcessBuilder builder = job.builder(own.folder())
                .redirectInput(
                        Files.writeString(own.folder().resolve("stdin"), input).toFile())
                .redirectOutput(ProcessBuilder.Redirect.appendTo(output))
                .redirectError(ProcessBuilder.Redirect.appendTo(errors));
        ProcessTree tree = new ProcessTree(builder, workspace.folder(), killer);
        Run ended;
        try (tree) {
            ended = await(tree, job, output, errors);
        }
        Run run = new Run(
                ended.ending(),
                tree.process.exitValue(),
                startAndEnd(output),
                startAndEnd(errors),
                ended.millis(),
                ended.peakKilobytes());
        if (!run.succeeded() || run.output().isEmpty()) {
            requireSpace(run);
        }
        return run;
    }

    private static Run await(ProcessTree tree, Job job, File output, File errors) throws InterruptedException {
        Stopwatch watch = new Stopwatch(job.limit());
        long peak = 0;
        for (int polls = 1; ; polls++) {
            // The first looks come sooner, so that a quick program's memory is seen too.
            boolean exited = tree.process.waitFor(Math.min(2L * polls, POLL_MILLIS), TimeUnit.MILLISECONDS);
            if (!exited) {
                if (polls % POLLS_PER_LISTING == 0) {
                    tree.listDescendants();
                }
                watch.read(job.mayWait() ? Optional.empty() : tree.processorTime());
                peak = job.megabytes() == 0 ? 0 : Math.max(peak, tree.peakKilobytes());
            }
            Run.Ending ending = null;
            // A judge ignores stderr, so there the cap only protects the disk.
            if (Math.max(output.length(), errors.length() / 16) > OUTPUT_CAP_BYTES) {
                ending = Run.Ending.FLOODED;
            } else if (peak > job.megabytes() * 1024L) {
                ending = Run.Ending.OUT_OF_MEMORY;
            } else if (exited || watch.isOver()) {
                ending = exited ? Run.Ending.EXITED : Run.Ending.TIMED_OUT;
            } else if (watch.hasStalled()) {
                ending = Run.Ending.STALLED;
            }
            if (ending != null) {
                return new Run(ending, 0, "", "", watch.millis(), peak);
            }
        }
    }

    /** What a full disk does to a run must not be held against the program. A compiler frees what it wrote. */
    private void requireSpace(Run run) throws IOException {
        Files.write(
                workspace.folder().resolve("probe"),
                new byte[KEPT_BYTES],
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        Files.deleteIfExists(workspace.folder().resolve("probe"));
        String full = "No space left on device";
        if (run.errors().contains(full) && workspace.folder().toFile().getUsableSpace() < 2L * OUTPUT_CAP_BYTES) {
            throw new IOException(full);
        }
    }

    /** All that a job wrote to one of its streams. */
    public static String whole(Workspace own, String stream) throws IOException {
        return new String(Files.readAllBytes(own.folder().resolve(stream)), StandardCharsets.UTF_8);
    }

    /** Of a long file, only the start and the end. */
    private static String startAndEnd(File file) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
            boolean whole = in.length() <= KEPT_BYTES;
            byte[] part = new byte[whole ? (int) in.length() : KEPT_BYTES / 2];
            in.readFully(part);
            String start = new String(part, StandardCharsets.UTF_8);
            if (whole) {
                return start;
            }
            in.seek(in.length() - part.length);
            in.readFully(part);
            return start + "\n...\n" + new String(part, StandardCharsets.UTF_8);
        }
    }

    @Override
    public void close() {
        // After Ctrl-C the flag is set, and it would close the files that this reads.
        boolean interrupted = Thread.interrupted();
        killer.close();
        ProcessTree.endStrays(workspace.folder());
        workspace.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

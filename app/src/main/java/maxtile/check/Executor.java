package maxtile.check;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import maxtile.check.Run.Ending;

/**
 * Runs commands under a time limit and an output cap, and cleans up after them all. The streams are files, so nothing
 * blocks on a program that never reads or on a child that keeps a pipe open, and /dev/stdin can be opened.
 */
final class Executor implements AutoCloseable {
    static final int OUTPUT_CAP_MEGABYTES = 16;

    private static final int KEPT_BYTES = 8192;
    private static final long POLL_MILLIS = 10;

    final Workspace workspace = Workspace.create();

    Executor() throws IOException {}

    Run run(ProcessBuilder command, String input, Duration limit) throws IOException, InterruptedException {
        try (Workspace streams = workspace.createInside()) {
            File output = streams.folder.resolve("stdout").toFile();
            File errors = streams.folder.resolve("stderr").toFile();
            command.redirectInput(Files.writeString(streams.folder.resolve("stdin"), input)
                            .toFile())
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(output))
                    .redirectError(ProcessBuilder.Redirect.appendTo(errors));
            Path scratch = Files.createDirectory(streams.folder.resolve("tmp"));
            command.environment().put(Tools.WINDOWS ? "TMP" : "TMPDIR", scratch.toString());
            ProcessTree tree = new ProcessTree(command, workspace.folder);
            Ending ending;
            try (tree) {
                ending = await(tree.process, limit, output, errors);
            }
            return new Run(ending, tree.process.exitValue(), startAndEnd(output), startAndEnd(errors));
        }
    }

    private static Ending await(Process process, Duration limit, File output, File errors) throws InterruptedException {
        long start = System.nanoTime();
        while (true) {
            boolean exited = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            // A judge ignores stderr, so there the cap only protects the disk.
            if (Math.max(output.length(), errors.length() / 16) > OUTPUT_CAP_MEGABYTES << 20) {
                return Ending.FLOODED;
            }
            if (exited) {
                return Ending.EXITED;
            }
            if (System.nanoTime() - start > limit.toNanos()) {
                return Ending.TIMED_OUT;
            }
        }
    }

    private static String startAndEnd(File file) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file, "r")) {
            boolean whole = in.length() <= KEPT_BYTES;
            byte[] part = new byte[whole ? (int) in.length() : KEPT_BYTES / 2];
            in.readFully(part);
            String start = Source.decode(part);
            if (whole) {
                return start;
            }
            in.seek(in.length() - part.length);
            in.readFully(part);
            return start + "\n...\n" + Source.decode(part);
        }
    }

    @Override
    public void close() {
        // After Ctrl-C the flag is set, and it would close the files that this reads.
        boolean interrupted = Thread.interrupted();
        ProcessTree.endStrays(workspace.folder);
        workspace.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

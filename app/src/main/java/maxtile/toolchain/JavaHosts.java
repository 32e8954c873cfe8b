package maxtile.toolchain;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.LockSupport;
import maxtile.board.Board;
import maxtile.diagnosis.Run;
import maxtile.process.Job;
import maxtile.process.ProcessTree;
import maxtile.toolchain.guest.JavaHost;
import org.jspecify.annotations.Nullable;

/** The JVMs in which a Java program is run on one board after another: a {@link JavaHost} for each core in use. */
final class JavaHosts implements AutoCloseable {
    /** A run that takes longer gains little from a host, and may not end at all. */
    private static final Duration PATIENCE = Duration.ofMillis(1500);

    private static final long POLL_NANOS = 200_000;

    private record Host(ProcessTree tree, BufferedReader answers) {}

    private final Build build;
    private final List<String> command;
    private final Deque<Host> idle = new ConcurrentLinkedDeque<>();
    private volatile boolean usable;

    JavaHosts(Build build, List<String> command, boolean usable) {
        this.build = build;
        this.command = command;
        this.usable = usable;
    }

    /** Empty for any run but an ordinary one, which alone is answered in Base64. */
    Optional<Run> run(Board board, Duration limit) throws IOException, InterruptedException {
        if (!usable) {
            return Optional.empty();
        }
        Host host = idle.poll();
        if (host == null) {
            ProcessTree tree = build.executor().start(new Job(command, build.folder(), Map.of(), limit, false));
            host = new Host(tree, tree.process.inputReader(StandardCharsets.US_ASCII));
        }
        long start = System.nanoTime();
        String answer = ask(host, board, start + Math.min(limit.toNanos(), PATIENCE.toNanos()));
        if (answer == null) {
            usable = false;
            host.tree().close();
            return Optional.empty();
        }
        idle.push(host);
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        long millis = Math.max(1, (System.nanoTime() - start) / 1_000_000);
        return Optional.of(answer)
                .filter(text -> text.matches("[A-Za-z0-9+/=]*+"))
                .map(text -> new Run(
                        Run.Ending.EXITED,
                        0,
                        new String(Base64.getDecoder().decode(text), StandardCharsets.UTF_8),
                        "",
                        millis,
                        0));
    }

    /** An interrupt does not cut this short, since the host would be lost. Null if there is no answer by then. */
    private static @Nullable String ask(Host host, Board board, long deadline) {
        Process process = host.tree().process;
        boolean interrupted = false;
        try {
            process.getOutputStream()
                    .write(Base64.getEncoder().encode(board.toString().getBytes(StandardCharsets.US_ASCII)));
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
            while (!host.answers().ready() && process.isAlive() && System.nanoTime() < deadline) {
                interrupted |= Thread.interrupted();
                LockSupport.parkNanos(POLL_NANOS);
            }
            return host.answers().ready() ? host.answers().readLine() : null;
        } catch (IOException ended) {
            return null;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (Host host : idle) {
            host.tree().close();
        }
    }
}

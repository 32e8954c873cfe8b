package maxtile.toolchain;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.diagnosis.Run;
import maxtile.process.Job;
import maxtile.process.ProcessTree;
import org.jspecify.annotations.Nullable;

/**
 * Processes that run a program on one board after another and spare it its runtime's start, one for each core in use. A
 * host reads a board to a line and answers with the output, both in Base64. It answers "!" for any run but an ordinary
 * one, which must then be made in a process of its own.
 */
final class Hosts implements Closeable {
    /** A run that takes longer gains little from a host, and may not end at all. */
    private static final Duration PATIENCE = Duration.ofMillis(1500);

    private record Host(ProcessTree tree, BufferedReader answers) {}

    private final Build build;
    private final List<String> command;
    private final Deque<Host> idle = new ConcurrentLinkedDeque<>();
    private volatile boolean usable;

    Hosts(Build build, List<String> command, boolean usable) {
        this.build = build;
        this.command = command;
        this.usable = usable;
    }

    /** Empty for any run but an ordinary one. */
    Optional<Run> run(Board board, Duration limit) throws IOException, InterruptedException {
        // The largest boards are where time and memory are judged.
        if (!usable || board.size() == Contest.MAX_SIZE) {
            return Optional.empty();
        }
        Host host = idle.poll();
        if (host == null) {
            ProcessTree tree = build.executor().start(new Job(command, build.folder(), Map.of(), limit, false));
            host = new Host(tree, tree.process.inputReader(StandardCharsets.US_ASCII));
        }
        long start = System.nanoTime();
        String answer = ask(host, board, Math.min(limit.toNanos(), PATIENCE.toNanos()));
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
    private static @Nullable String ask(Host host, Board board, long nanos) {
        Process process = host.tree().process;
        CompletableFuture<Boolean> answered =
                new CompletableFuture<Boolean>().completeOnTimeout(false, nanos, TimeUnit.NANOSECONDS);
        CompletableFuture<Boolean> killed =
                answered.thenApply(inTime -> !inTime && process.toHandle().destroyForcibly());
        try {
            process.getOutputStream()
                    .write((Base64.getEncoder().encodeToString(board.toString().getBytes(StandardCharsets.US_ASCII))
                                    + "\n")
                            .getBytes(StandardCharsets.US_ASCII));
            process.getOutputStream().flush();
            String answer = host.answers().readLine();
            answered.complete(true);
            return killed.join() ? null : answer;
        } catch (IOException ended) {
            return null;
        }
    }

    @Override
    public void close() throws IOException {
        for (Host host : idle) {
            host.tree().close();
        }
    }
}

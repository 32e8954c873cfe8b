package maxtile.toolchain;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.process.Executor;
import maxtile.process.Job;
import maxtile.process.ProcessTree;
import maxtile.process.Tools;
import org.jspecify.annotations.Nullable;

/**
 * Processes that make one run after another and spare each its runtime's start, one for each core in use.
 *
 * <p>A host is asked by a line "VARIANT MILLIS GUEST", and gives that run the file that MAXTILE_INPUT names. It answers
 * with a line "ENDING MILLIS OUTPUT". The ending is "ok", "failed" or "stopped", and the output is in hexadecimal. A
 * run that prints MAXTILE_MOST_OUTPUT bytes has failed.
 */
final class Hosts implements Closeable {
    /** A host that has not answered so long after its run's limit is ended. */
    private static final Duration GRACE = Duration.ofSeconds(4);

    private record Host(ProcessTree tree, BufferedReader answers, Stage stage, Path input) {
        void close() throws IOException {
            try (stage) {
                tree.close();
            }
        }
    }

    private final Executor executor;
    private final boolean isDeep;
    private final Map<List<String>, Deque<Host>> idle = new ConcurrentHashMap<>();

    Hosts(Executor executor, boolean isDeep) {
        this.executor = executor;
        this.isDeep = isDeep;
    }

    /** A run that takes its host with it has failed. */
    Run run(Launch launch, int variant, Input input, Duration limit) throws IOException, InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        Deque<Host> waiting = idle.computeIfAbsent(launch.host(), command -> new ConcurrentLinkedDeque<>());
        Host host = waiting.poll();
        host = host == null ? start(launch.host()) : host;
        host.stage().set(launch);
        Stage.rewrite(host.input(), input.text());
        String answer = ask(
                host,
                variant + " " + limit.toMillis() + " " + launch.guest(),
                limit.multipliedBy(2).plus(GRACE));
        if (answer == null || !answer.matches("(ok|failed|stopped) \\d{1,9} (?:[0-9a-f]{2})*+")) {
            host.close();
            return new Run(Run.Ending.EXITED, 1, "", "", 1, 0);
        }
        String[] words = answer.split(" ", -1);
        Run run = new Run(
                words[0].equals("stopped") ? Run.Ending.TIMED_OUT : Run.Ending.EXITED,
                words[0].equals("ok") ? 0 : 1,
                new String(HexFormat.of().parseHex(words[2]), StandardCharsets.UTF_8),
                "",
                Math.max(1, Long.parseLong(words[1])),
                0);
        if (Tools.FORKS || run.ending() == Run.Ending.EXITED) {
            waiting.push(host);
        } else {
            // It could stop that run only by ending itself.
            host.close();
        }
        return run;
    }

    private Host start(List<String> command) throws IOException {
        Stage stage = new Stage(executor.workspace, isDeep);
        Path input = stage.workspace.folder().resolve("stdin");
        ProcessTree tree = executor.start(new Job(
                command,
                stage.working,
                Map.of("MAXTILE_INPUT", input.toString(), "MAXTILE_MOST_OUTPUT", Integer.toString(Executor.KEPT_BYTES)),
                GRACE,
                0));
        return new Host(tree, tree.process.inputReader(StandardCharsets.US_ASCII), stage, input);
    }

    /** An interrupt does not cut this short, since the host would be lost. Null if there is no answer by then. */
    private static @Nullable String ask(Host host, String request, Duration patience) {
        Process process = host.tree().process;
        CompletableFuture<Boolean> answered =
                new CompletableFuture<Boolean>().completeOnTimeout(false, patience.toNanos(), TimeUnit.NANOSECONDS);
        CompletableFuture<Boolean> killed = answered.thenApply(inTime -> {
            if (!inTime) {
                // A fork that lived on would keep the pipe open.
                process.descendants().forEach(ProcessHandle::destroyForcibly);
            }
            return !inTime && process.toHandle().destroyForcibly();
        });
        try {
            process.getOutputStream().write((request + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            String answer = host.answers().readLine();
            answered.complete(true);
            return killed.join() ? null : answer;
        } catch (IOException ended) {
            return null;
        }
    }

    /** Ends the hosts of one command. */
    void dismiss(List<String> command) throws IOException {
        for (Host host : Objects.requireNonNullElse(idle.remove(command), List.<Host>of())) {
            host.close();
        }
    }

    @Override
    public void close() throws IOException {
        for (List<String> command : List.copyOf(idle.keySet())) {
            dismiss(command);
        }
    }
}

package maxtile.toolchain;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import maxtile.contest.Run;
import maxtile.messages.Message;
import maxtile.process.Executor;
import maxtile.process.Job;
import maxtile.process.Pool;
import maxtile.process.Workspace;

/** The user's own command, which reads a question on standard input and prints an answer. */
public record Asker(String line, Duration limit) {
    private static final int LONGEST_QUOTE = 300;

    /** Empty if it gave none, and the listener is then told why. */
    public Optional<String> ask(String question, Consumer<Message> warnings) {
        return Pool.now(() -> {
            try (Executor executor = new Executor()) {
                Launch launch = new ShellCommand(line, executor.workspace.folder()).launch();
                Workspace own = executor.workspace.createInside();
                Run run = executor.run(
                        new Job(launch.command(), null, launch.environment(), limit, 0, true), question, own);
                Optional<Message> trouble = trouble(run, Files.size(own.folder().resolve(Executor.OUTPUT)));
                trouble.ifPresent(warnings);
                return trouble.isPresent()
                        ? Optional.empty()
                        : Optional.of(SourceFile.read(own.folder().resolve(Executor.OUTPUT))
                                .text());
            }
        });
    }

    private Optional<Message> trouble(Run run, long bytes) {
        if (bytes > SourceFile.MOST_BYTES || run.ending() == Run.Ending.FLOODED) {
            return Optional.of(Message.of("ask.long"));
        }
        if (run.ending() != Run.Ending.EXITED) {
            return Optional.of(Message.of(
                    "ask.slow",
                    BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString()));
        }
        String errors = run.errors().strip();
        return run.exitCode() != 0
                ? Optional.of(Message.of(
                        "ask.failed", run.exitCode(), errors.substring(Math.max(0, errors.length() - LONGEST_QUOTE))))
                : Optional.of(Message.of("ask.silent"))
                        .filter(silence -> run.output().isBlank());
    }
}

package maxtile.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import maxtile.contest.Run;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Verdict;
import maxtile.messages.Message;
import maxtile.replay.PlainText;

/** How a run ended, and what its exit code and its error output mean, in a beginner's words. */
final class Endings {
    /** What a shell makes of a signal, and what Windows calls the same faults. */
    private static final Map<Integer, String> SIGNALS = Map.ofEntries(
            Map.entry(128 + 4, "trap"),
            Map.entry(128 + 5, "trap"),
            Map.entry(128 + 6, "abort"),
            Map.entry(128 + 7, "memory"),
            Map.entry(128 + 8, "arithmetic"),
            Map.entry(128 + 10, "memory"),
            Map.entry(128 + 11, "memory"),
            Map.entry(0xC0000005, "memory"),
            Map.entry(0xC000001D, "trap"),
            Map.entry(0xC0000094, "arithmetic"),
            Map.entry(0xC00000FD, "stack"),
            Map.entry(0xC0000374, "abort"),
            Map.entry(0xC0000409, "abort"));

    /** A meaning, and the words by which each language says it. The first that fits is told. */
    private static final List<List<String>> ERRORS = List.of(
            List.of("module", "ModuleNotFoundError", "Cannot find module", "ERR_MODULE_NOT_FOUND"),
            List.of("file", "FileNotFound", "NoSuchFile", "ENOENT"),
            List.of(
                    "recursion",
                    "RecursionError",
                    "StackOverflow",
                    "Maximum call stack",
                    "too much recursion",
                    "stack overflow"),
            List.of(
                    "input",
                    "EOFError",
                    "InputMismatch",
                    "NumberFormatException",
                    "invalid literal for int",
                    "Scanner.throwFor",
                    "no more input",
                    "StringTokenizer.nextToken"),
            List.of("empty", "from empty", "an empty", "is empty", "EmptyStack", "NoSuchElement", "empty()"),
            List.of(
                    "index",
                    "IndexError",
                    "OutOfBounds",
                    "out_of_range",
                    "out of range",
                    "out of bounds",
                    "buffer-overflow",
                    "buffer-underflow",
                    "size()"),
            List.of("nothing", "NoneType", "NullPointer", "of undefined", "of null", "is undefined", "null pointer"),
            List.of("name", "NameError", "UnboundLocalError", "ReferenceError"),
            List.of("zero", "ZeroDivision", "by zero"));

    private Endings() {}

    static Optional<String> meaning(String errors) {
        return ERRORS.stream()
                .filter(words -> words.stream().skip(1).anyMatch(errors::contains))
                .map(words -> words.get(0))
                .findFirst();
    }

    static List<Message> of(Failure failure, Reveal level) {
        Run run = failure.run();
        List<Message> lines = new ArrayList<>();
        boolean crashed = failure.verdict() == Verdict.CRASHED;
        if (crashed && level.includes(Reveal.CAUSE)) {
            String signal = SIGNALS.get(run.exitCode());
            String code = run.exitCode() < 0
                    ? "0x" + Integer.toHexString(run.exitCode()).toUpperCase(Locale.ROOT)
                    : Integer.toString(run.exitCode());
            lines.add(meaning(run.errors())
                    .map(meaning -> Message.of("error." + meaning))
                    .orElse(Message.of(signal == null ? "report.exit-code" : "report.ended-" + signal, code)));
            if (signal == null
                    && run.errors().trim().isEmpty()
                    && run.printedOnly(failure.solution().best())) {
                lines.add(Message.of("report.right-but-failed"));
            }
        }
        return lines;
    }

    static Optional<Message> errorOutput(Failure failure, Reveal level) {
        // Node and Java end a crash with their own frames, which would push the message off the screen.
        String errors = Arrays.stream(failure.run().errors().split("\n", -1))
                .filter(line -> !line.matches("\\s+at (.*\\()?(node:|java\\.base/).*\\s*"))
                .collect(Collectors.joining("\n"));
        // A crash's error output names its line.
        boolean isShown =
                !errors.trim().isEmpty() && (level.includes(Reveal.LINE) || failure.verdict() != Verdict.CRASHED);
        return Optional.of(Message.of("report.stderr", PlainText.ending(errors)))
                .filter(words -> isShown);
    }
}

package maxtile.explain;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Evidence;
import maxtile.diagnosis.Program;
import maxtile.edits.FileOpening;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.Statement;
import maxtile.source.Tokens;

/** Mistakes in taking the input or giving the output, which spoil every board alike. */
final class InputFaults {
    private static final Pattern READS = Pattern.compile("input|stdin|cin\\b|scanf|getc|gets|System\\.in|read|open");
    private static final Pattern INPUT_GONE = Pattern.compile("NoSuchElement|NullPointer|NumberFormat|EOFError"
            + "|invalid literal|Bad file descriptor|IndexError|of undefined");

    private InputFaults() {}

    static Optional<Finding> of(Evidence evidence, Code code) {
        Run run = evidence.failure().run();
        if (!run.succeeded()) {
            boolean failsOnAll = evidence.history().runs().values().stream().noneMatch(Run::succeeded);
            return failsOnAll
                            && opensSeveralReaders(code)
                            && INPUT_GONE.matcher(run.errors()).find()
                    ? Optional.of(Finding.Fact.of("several-readers"))
                    : Optional.empty();
        }
        if (run.output().isEmpty()
                && code.dialect == Dialect.JAVA
                && code.tokens.has(code.root.range(), "BufferedWriter", "PrintWriter")
                && !code.tokens.has(code.root.range(), "flush", "close")
                && FileOpening.in(code).isEmpty()) {
            return Optional.of(Finding.Fact.of("unflushed"));
        }
        return neverReads(evidence, code) ? Optional.of(Finding.Fact.of("reads-nothing")) : Optional.empty();
    }

    private static boolean neverReads(Evidence evidence, Code code) {
        String output = evidence.failure().run().output();
        Program program = evidence.history().program;
        boolean hasReader = code.calls().reachable().stream()
                .filter(statement -> !code.tokens.is(statement.first, "import", "from", "#"))
                .flatMapToInt(statement -> Arrays.stream(statement.ownTokens()))
                .anyMatch(at -> code.tokens.isName(at)
                        && !code.tokens.is(at + 1, "=")
                        && READS.matcher(code.tokens.text(code.tokens.operand(at)))
                                .find());
        return !hasReader
                && output.matches("(?s).*\\d.*")
                && evidence.history().runs().values().stream()
                        .allMatch(run -> run.output().equals(output))
                && program.runAlone(new Input("", 1), program.limits().time())
                        .output()
                        .equals(output);
    }

    static boolean opensSeveralReaders(Code code) {
        List<Statement> openings = code.calls().reachable().stream()
                .filter(statement -> Arrays.stream(statement.ownTokens()).anyMatch(at -> opensReader(code.tokens, at)))
                .toList();
        return openings.size() > 1 || openings.stream().anyMatch(opening -> isRepeated(code, opening));
    }

    /** In a loop, or in a function that is called from one or from several places. */
    private static boolean isRepeated(Code code, Statement statement) {
        List<Statement> calls = code.calls().to(statement.owner());
        return calls.size() > 1
                || Stream.concat(Stream.of(statement), calls.stream())
                        .anyMatch(each -> each.ancestors().stream().anyMatch(Statement::isLoop));
    }

    private static boolean opensReader(Tokens tokens, int at) {
        return tokens.is(at, "Scanner", "InputStreamReader", "open", "readFileSync")
                && tokens.is(at + 1, "(")
                && tokens.text(tokens.inside(at + 1)).matches("(System\\.in|0|./dev/stdin.)(,.*)?");
    }
}

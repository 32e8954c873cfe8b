package maxtile.bench;

import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code maxtile check --json} said of one program. Each key maps to all the values under it, as text. */
record Checked(Subject subject, Map<String, List<String>> report, double seconds) {
    /** Each pair has forms that give the same answers on every board, so both must be named. */
    private static final List<List<String>> TWINS = List.of(
            List.of("never-restored", "one-backup"),
            List.of("wrong-move-count", "cut-too-eager"),
            List.of("last-leaf-wins", "missing-direction"));

    /** The faults that play on from a board that was not due, or play too long. */
    private static final List<String> EXTRA_MOVES =
            List.of("wrong-move-count", "never-restored", "siblings-share-board", "one-backup");

    static Checked of(Subject subject) throws IOException, InterruptedException {
        Path source = subject.writeInto(Files.createDirectories(Path.of("bench/target/programs")));
        Timed run = Timed.run(new ProcessBuilder("./maxtile", "check", "--json", "--reveal", "cause", source.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT));
        Map<String, List<String>> report = new HashMap<>();
        try {
            JsonParser.object()
                    .from(run.output())
                    .forEach((key, value) -> report.put(key, leaves(value).toList()));
        } catch (JsonParserException noReport) {
            throw new IOException(run.output(), noReport);
        }
        return new Checked(subject, report, run.seconds());
    }

    private static Stream<String> leaves(@Nullable Object value) {
        return (value instanceof Map<?, ?> map ? map.values() : value) instanceof Collection<?> values
                ? values.stream().flatMap(Checked::leaves)
                : Stream.ofNullable(value).map(String::valueOf);
    }

    List<String> get(String key) {
        return report.getOrDefault(key, List.of());
    }

    int boardSize() {
        return (int) Math.sqrt(get("board").size());
    }

    boolean isAsExpected() {
        List<String> expected = subject.expectedMistakes();
        boolean isTwin =
                get("mistakes").containsAll(expected) && !expected.isEmpty() && TWINS.contains(get("mistakes"));
        return get("verdict").equals(List.of(subject.faults().isEmpty() ? "passed" : "wrong-answer"))
                && (get("mistakes").equals(expected) || isTwin || showsBothFaults())
                && (expected.isEmpty() || get("directions").equals(subject.directions()))
                && accusesOnlyWhatIsWrong();
    }

    /** One fault can hide another from every answer, and the hidden one must then be seen. */
    private boolean showsBothFaults() {
        return subject.faults().size() == 2
                && get("observed").contains("wrong-move")
                && get("mistakes").equals(subject.faults().subList(1, 2));
    }

    private boolean accusesOnlyWhatIsWrong() {
        if (get("observed").contains("wrong-move")) {
            return subject.directions().stream().anyMatch(get("step")::contains);
        }
        return !get("observed").contains("extra-move")
                || subject.faults().stream().anyMatch(EXTRA_MOVES::contains);
    }
}

package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import maxtile.Installed;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs as people hand them in. */
@Tag("slow")
class SubmissionsTest {
    private static final Path SAMPLES = Path.of("../bench");

    private static final String MANY_CASES = """
        import sys
        def left(row):
            tiles, out = [t for t in row if t], []
            while tiles:
                t = tiles.pop(0)
                out.append(t + tiles.pop(0) if tiles[:1] == [t] else t)
            return out + [0] * (len(row) - len(out))
        def go(b, d):
            global best
            best = max(best, max(map(max, b)))
            for _ in range(4 if d < 5 else 0):
                b = [list(r) for r in zip(*b[::-1])]
                go([left(r) for r in b], d + 1)
        best = 0
        for case in range(int(input())):
            go([list(map(int, input().split())) for _ in range(int(input()))], 0)
            print("#%d %d" % (case + 1, best))
        """;

    @TempDir
    Path folder;

    private Call check(String name, String text, Object... flags) throws IOException {
        return Call.of(
                "",
                Stream.concat(Stream.of("check", Files.writeString(folder.resolve(name), text)), Stream.of(flags))
                        .toArray());
    }

    static Stream<List<String>> rows() throws IOException {
        return Files.readAllLines(SAMPLES.resolve("submissions/expected.tsv")).stream()
                .skip(1)
                .map(row -> List.of(row.split("\t")));
    }

    @ParameterizedTest
    @MethodSource("rows")
    void eachGetsItsExitCodeAndItsWords(List<String> row) {
        List.of("g++", "python3", "node").forEach(Installed::require);
        Path file = SAMPLES.resolve("submissions").resolve(row.get(0));

        Call call = Call.of(
                "",
                Stream.concat(
                                Stream.of("check", file),
                                Stream.of(row.get(1).split(" ")).filter(flag -> !flag.isEmpty()))
                        .toArray());
        assertThat(row.get(2)).contains(Integer.toString(call.exit()));
        assertThat((call.out() + call.err()).replace(file.getFileName().toString(), ""))
                .containsPattern(row.get(3));
    }

    @Test
    void stateLeftBetweenCasesIsNamedAndMended() throws IOException {
        Installed.require("python3");

        assertThat(check("a.py", MANY_CASES).out()).contains("left over from the case before", "+    best = 0");
    }

    @ParameterizedTest
    @CsvSource({"kotlinc, Main.kt", "rustc, main.rs", "go, main.go"})
    void aLanguageThatIsNotWatchedIsJudgedAndItsMistakeNamed(String tool, String name) throws IOException {
        Installed.require(tool);
        String right = Files.readString(SAMPLES.resolve("languages").resolve(name));

        assertThat(check(name, right, "--time-limit", 20).out()).startsWith("Passed");
        assertThat(check(name, right.replace("mergeable = 0 ", "mergeable = 2 * tile "), "--time-limit", 20)
                        .out())
                .startsWith("Wrong answer")
                .contains("merges-twice", "No fix was looked for");
    }

    @Test
    void aSlowSearchIsToldEveryCutThatItLacks() throws IOException {
        String bounded = Files.readString(Path.of("../judge/Pruning.java"));
        // A quick machine would try every sequence within the limit, so each leaf of the largest boards is made dear.
        String dearLeaf = "depth == MOVES && (boards[depth].length < 400"
                + " || Arrays.toString(boards[depth]).repeat(9).hashCode() != 0 || best >= 0)";
        String unbounded = bounded.replace("Math.min(ceiling, largest << (MOVES - depth)) <= best", dearLeaf);
        String brute = unbounded.replace("!Arrays.equals(boards[depth], boards[depth + 1])", "true");
        Object[] flags = {"--moves", 10, "--time-limit", 1};

        assertThat(check("Pruning.java", brute, flags).out().replace('\n', ' '))
                .contains(
                        "times the limit",
                        "Skip such idle moves",
                        "score every board",
                        "has no bound",
                        "judge/Pruning.java");
        assertThat(check("Pruning.java", unbounded, flags).out()).contains("has no bound");
        assertThat(check("Pruning.java", bounded, "--moves", 10).out()).startsWith("Passed");
    }

    @Test
    void aBusyMachineChangesNoVerdict() throws IOException {
        Installed.require("python3");
        List<Process> loops = new ArrayList<>();
        try {
            for (int i = 0; i < 4; i++) {
                loops.add(new ProcessBuilder("sh", "-c", "while :; do :; done").start());
            }
            assertThat(Call.of("", "check", "../bench/styles/tuned/turning.py").out())
                    .startsWith("Passed");
            assertThat(Call.of("", "check", "../bench/slips/p22.py", "--reveal", "cause", "--time-limit", 2)
                            .out())
                    .startsWith("Too slow")
                    .contains("without end");
        } finally {
            loops.forEach(Process::destroyForcibly);
        }
    }

    @Test
    void aHangKeepsItsLineUnderALongLimit() throws IOException {
        Installed.require("python3");

        assertThat(check("a.py", "input()\nwhile True:\n    x = 1\n", "--time-limit", 8, "--json")
                        .out())
                .contains("too-slow", "\"line\":2");
    }

    @Test
    void whatIsNoProgramOrPrintsNoNumberIsSaidToBe() throws IOException {
        Installed.require("python3");

        assertThat(check("a.c", "/* later */\n// int main() {}\n").err()).contains("only comments");
        assertThat(check("a.py", "print([])").out()).contains("printed no number");
    }
}

package maxtile.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import maxtile.Installed;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs of which it is easy to say something false, or to advise something harmful. */
@Tag("slow")
class StatementsTest {
    private static final String BLOCK = """
                if (d == %d) { /* %s */
                    for (int i = 0; i < n; i++) {
                        int top = 0, last = 0;
                        for (int j = 0; j < n; j++) {
                            int tile = b[%3$s];
                            b[%3$s] = 0;
                            if (tile == 0) continue;
                            if (tile == last) { b[%4$s] *= 2; last = 0; }
                            else { top++; b[%4$s] = last = tile; }
                        }
                    }
                }
            """;
    private static final String SEARCH = """
            void go(int left, int from[20][20]) {
                for (int i = 0; i < n; i++)
                    for (int j = 0; j < n; j++) if (from[i][j] > best) best = from[i][j];
                for (int d = 0; d < 4 && left > 0; d++) {
                    int next[20][20];
                    memcpy(next, from, sizeof next);
                    move(next, d);
                    go(left - 1, next);
                }
            }
            int main(void) {
                static int first[20][20];
                scanf("%d", &n);
                for (int i = 0; i < n; i++)
                    for (int j = 0; j < n; j++) scanf("%d", &first[i][j]);
                go(5, first);
                printf("%d\\n", best);
                return 0;
            }
            """;
    private static final String HEAD = "#include <stdio.h>\n#include <string.h>\nint n, best;\n";
    private static final String OPENING = "void move(int b[20][20], int d) {\n";
    private static final String LEFT = BLOCK.formatted(0, "left", "i][j", "i][top - 1");
    private static final String RIGHT = BLOCK.formatted(1, "right", "i][n - 1 - j", "i][n - top");
    private static final String UP = BLOCK.formatted(2, "up", "j][i", "top - 1][i");
    private static final String DOWN = BLOCK.formatted(3, "down", "n - 1 - j][i", "n - top][i");
    private static final String FOUR_BLOCKS = HEAD + OPENING + LEFT + RIGHT + UP + DOWN + "}\n" + SEARCH;
    private static final String TURNING = HEAD + """
            void turn(int b[20][20], int d) {
                int old[20][20];
                memcpy(old, b, sizeof old);
                for (int i = 0; i < n; i++)
                    for (int j = 0; j < n; j++) {
                        if (d == 1) b[i][j] = old[n - 1 - j][i];
                        if (d == 2) b[i][j] = old[n - 1 - i][n - 1 - j];
                        if (d == 3) b[i][j] = old[j][n - 1 - i];
                    }
            }
            """ + OPENING + LEFT.replace("if (d == 0) ", "") + "}\n"
            + SEARCH.replace("move(", "turn(next, d); move(");

    @TempDir
    Path folder;

    private String report(String source, String... flags) throws IOException {
        Installed.require("gcc");
        Path file = Files.writeString(folder.resolve("mine.c"), source);
        return Call.of(
                        "",
                        Stream.concat(Stream.of("check", file), Stream.of(flags))
                                .toArray())
                .out();
    }

    @Test
    void aBlockThatAlwaysCrashesGoesTheWayOfItsComment() throws IOException {
        assertThat(report(FOUR_BLOCKS.replace(RIGHT, RIGHT.replace("n - 1 - j", "n - 1 - j + 9999999 * (i + 1)"))))
                .containsPattern("moving right .*WRONG")
                .containsPattern("moving up .*: right");
    }

    @Test
    void aStrayReadThatSpoilsNoBoardIsToldAndIsNoFault() throws IOException {
        String straying = LEFT.replace("tile == last", "b[i][top - 1] == tile && tile == last");
        assertThat(report(FOUR_BLOCKS.replace(LEFT, straying).replace("go(5", "go(4")))
                .contains("1 fault", "wrong-move-count", "index -1 out of bounds", "your search: WRONG")
                .contains("(lines 5-16): right");
    }

    @Test
    void aLeftoverLoopIsNotSwitchedOffByATestThatAlwaysHolds() throws IOException {
        String leftover = """
                for (int j = 1; j < n; j++) {
                    if (b[j][i] == 0) continue;
                    if (b[j][i] == b[j - 1][i]) b[j - 1][i] *= 2;
                }
                int top""";
        assertThat(report(FOUR_BLOCKS.replace(UP, UP.replace("int top", leftover))))
                .contains("1 fault")
                .doesNotContain(">= 0");
    }

    @Test
    void aFaultInOneDirectionIsToldAtEveryLevelAboveTheBoard() throws IOException {
        String source = FOUR_BLOCKS.replace(DOWN, DOWN.replace("last = 0; }", "last *= 2; }"));
        for (String level : List.of("cause", "line")) {
            assertThat(report(source, "--reveal", level))
                    .containsPattern("moving down.*WRONG")
                    .contains("your search: right", "merges-twice");
        }
    }

    @Test
    void aMovesArrayThatIsTooShortIsNoFaultOfTheSearch() throws IOException {
        String source = FOUR_BLOCKS.replace(
                UP,
                UP.replace(
                                "int top",
                                "line[19] = 0; for (int j = 0; j < n && j < SIDE; j++) line[j] = b[j][i]; int top")
                        .replace("tile = b[j][i]", "tile = line[j]"));
        assertThat(report("#define SIDE 19\nint line[20];\n" + source))
                .contains("1 fault")
                .doesNotContain("your search: WRONG");
    }

    @Test
    void aMirrorInPlaceOfAHalfTurnIsAFaultOfTheTurnAndOfNoTestOfTheLastDirection() throws IOException {
        assertThat(report(TURNING.replace("old[n - 1 - i][n - 1 - j]", "old[n - 1 - j][n - 1 - i]")))
                .containsPattern("turn\\(\\) .*WRONG")
                .contains("your search: right")
                .doesNotContain("previous direction");
    }

    @Test
    void aTableBesideTheBoardIsNotTakenForIt() throws IOException {
        String source = FOUR_BLOCKS
                .replaceAll("\\b(b|from|first)(\\[[^]]*]\\[(?!20)[^]]*])", "$1$2.value")
                .replaceAll("int (\\w+\\[20])", "struct Cell $1")
                .replace("int n, best;", "int n, best; struct Cell { int value, age; };")
                .replaceAll("if \\(tile == last\\) \\{ (b.*?)\\.value", "if (tile == last) { $1.age++; $1.value");
        assertThat(report(source.replace("go(5", "go(4"))).contains("1 fault").doesNotContainPattern("moving .*WRONG");
    }

    @Test
    void aNameWithNoValueDoesNotHideAWrongMove() throws IOException {
        Installed.require("python3");
        Path file = Files.writeString(folder.resolve("mine.py"), """
                def tilt():
                    for i in range(n):
                        for j in range(n - 1):
                            if b[i][j] == b[i][j + 1]:
                                b[i][j], b[i][j + 1] = b[i][j] * 2, 0

                def go(moves):
                    global b, best
                    best = max(best, max(map(max, b)))
                    for _ in range(4 if moves < 5 else 0):
                        saved = [list(row) for row in zip(*b[::-1])]
                        b = [row[:] for row in saved]
                        tilt()
                        go(moves + 1)
                        b = saved

                n = int(input())
                b = [list(map(int, input().split())) for _ in range(n)]
                go(0)
                print(best)
                """);
        assertThat(Call.of("", "check", file).out()).contains("2 faults", "+best = 0");
    }
}

package maxtile.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import maxtile.Installed;
import maxtile.board.Board;
import maxtile.contest.Form;
import maxtile.contest.Input;
import maxtile.diagnosis.Program;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One program in five languages. All four recorders must tell the same of it. */
class RecordersTest {
    private static final String C = """
        #include <stdio.h>
        int n, board[2][2];
        void grow() {
            board[0][1] = 8;
        }
        int main() {
            scanf("%d %d %d %d %d", &n, &board[0][0], &board[0][1], &board[1][0], &board[1][1]);
            grow();
            return 0;
        }""";

    private static final Map<String, String> SOURCES =
            Map.of("a.c", C, "a.cpp", C, "a.py", """
        n = int(input())
        board = [list(map(int, input().split())) for _ in range(n)]
        def grow():
            board[0][1] = 8
        grow()
        n = 0""", "a.js", """
        const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
        const board = lines.slice(1).map((line) => line.split(" ").map(Number));
        function grow() {
            board[0][1] = 8;
        }
        grow();""", "Main.java", """
        public class Main {
            static int[][] board = new int[2][2];
            static void grow() {
                board[0][1] = 8;
            }
            public static void main(String[] a) {
                java.util.Scanner in = new java.util.Scanner(System.in);
                in.nextInt();
                for (int i = 0; i < 4; i++) board[i / 2][i % 2] = in.nextInt();
                grow();
            }
        }""");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"gcc, a.c", "g++, a.cpp", "python3, a.py", "node, a.js", "javac, Main.java"})
    void gridsCallsAndLinesComeInOrderAndACutShows(String tool, String name) throws Exception {
        Installed.require(tool);
        Input input = Form.PLAIN.input(Board.of(new int[][] {{2, 4}, {0, 16}}));
        try (LocalProgram program = LocalProgram.ofSource(
                Files.writeString(folder.resolve(name), SOURCES.get(name)), null, warning -> {})) {
            List<String> recordings =
                    program.record(List.of(new Program.Take(input, 1000), new Program.Take(input, 3)));
            String whole = recordings.get(0).replaceAll(" ?/ ?", "/").replaceAll("@[\\w.]+| +(?=\n)", "");

            assertThat(whole.lines()).allMatch(line -> line.matches("g \\S+ [-\\d /]*|c \\S+|l \\d+|r|e"));
            assertThat(whole).matches("(?s).*board 2 4/0 16\n.*c grow\n.*l 4\n.*board 2 8/0 16\n(.*\n)?r\n(.*\n)?e\n");
            assertThat(recordings.get(1).lines().filter(line -> !line.startsWith("g ")))
                    .hasSize(3)
                    .doesNotContain("e");
        }
    }
}

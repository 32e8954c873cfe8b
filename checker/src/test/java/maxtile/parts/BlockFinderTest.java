package maxtile.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import maxtile.fence.Fence;
import maxtile.source.Code;
import maxtile.source.Dialect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockFinderTest {
    private static final String TABLES = """
     def tilt(board, rows, columns):
         result = [[0] * n for _ in range(n)]
         for i in range(n):
             for j in range(1, n):
                 if board[rows[i][j]][columns[i][j]] == board[rows[i][j - 1]][columns[i][j - 1]]:
                     result[rows[i][j]][columns[i][j]] = board[rows[i][j]][columns[i][j]] * 2
         return result
     n = 3
     tilt(a, b, c)
     """;

    private static List<String> spans(Code code) {
        return BlockFinder.blocksOf(code).stream()
                .map(block -> code.line(block.first()) + "-"
                        + code.tokens.get(block.range().last()).line() + (block.turns() ? " turns" : ""))
                .toList();
    }

    @Test
    void aTableOfIndicesIsNoBoard() {
        Code code = new Code(TABLES, Dialect.PYTHON);

        assertThat(spans(code)).containsExactly("3-6");
        assertThat(Wirings.of(code, BlockFinder.blocksOf(code).get(0)))
                .extracting(wiring -> wiring.from().array() + ">" + wiring.to().array())
                .contains("board>result")
                .noneMatch(names -> names.contains("rows"));
    }

    @Test
    void theSearchIsNoHelperOfTheMoveThatItIsHanded() throws IOException {
        Code code = new Code(Files.readString(Path.of("../examples/wrong.py")), Dialect.PYTHON);

        assertThat(BlockFinder.blocksOf(code).get(0).helpers())
                .extracting(code.calls()::nameOf)
                .containsExactly("left");
    }

    @Test
    void aFunctionThatTurnsTheBoardAroundItsMoveIsNotGivenThatMovesDirection() {
        String plain = TABLES.replace("rows[i][j]][columns[i][j]", "i][j");
        for (String turn : List.of("pass", "board = list(zip(*board))", "board = flip(board)")) {
            Code code = new Code(
                    plain.replace("    result = ", "    " + turn + "; result = ")
                            + "def flip(board):\n    return list(zip(*board))\n",
                    Dialect.PYTHON);
            Block block = BlockFinder.blocksOf(code).get(0);

            assertThat(code.tokens.get(block.judged(code).first()).line()).isEqualTo(turn.equals("pass") ? 1 : 3);
        }
    }

    @Test
    void aFunctionThatNothingCallsIsNoBlock() {
        assertThat(spans(new Code(TABLES.replace("tilt(a, b, c)", ""), Dialect.PYTHON)))
                .isEmpty();
    }

    @Test
    void aMergeIsFoundUnderAFlagAndInAFunctionThatReturnsRows() {
        Code code = new Code("""
     int n, done[9][9];
     int (*push(int (*b)[9]))[9] {
       for (int i = 0; i < n; i++)
         for (int j = 1; j < n; j++)
           if (b[i][j] == b[i][j - 1])
             if (!done[i][j]) b[i][j - 1] += b[i][j];
       return b;
     }
     void spin(int b[9][9], int c[9][9]) {
       for (int i = 0; i < n; i++)
         for (int j = 0; j < n; j++) c[j][n - 1 - i] = b[i][j];
     }
     int main() { spin(push(a), c); }
     """, Dialect.C);

        assertThat(spans(code)).containsExactly("3-6", "10-11 turns");
        assertThat(Fence.exitsIn(code.tokens.text, Dialect.C)).isEmpty();
    }

    @Test
    void aLoopOverTheMovesIsNoPartOfABlockThoughItsCounterIsReused() {
        Code code = new Code("""
    int main() {
        for (int i = 0; i < time; i++) {
            for (int i = 0; i < n; i++)
                for (int j = 1; j < n; j++)
                    if (b[i][j] == b[i][j - 1]) b[i][j] *= 2;
        }
    }""", Dialect.CPP);
        assertThat(code.line(BlockFinder.blocksOf(code).get(0).first())).isEqualTo(3);
    }

    @Test
    void aCounterThatIsUnpackedWithAnotherStillPlacesCells() {
        Code code = new Code("""
                for column in range(n):
                    for row in rows:
                        x, y = row, column
                        if b[x][y] == b[x - 1][y]:
                            b[x][y] *= 2
                """, Dialect.PYTHON);
        assertThat(spans(code)).containsExactly("1-5");
    }

    @Test
    void aLoopOverAListOfMovesIsNoPartOfABlock() {
        Code code = new Code("""
        for step in range(length):
            for i in range(n):
                for j in range(n):
                    if b[i][j] == b[i + dx[plan[step]]][j]:
                        b[i][j] *= 2
        """, Dialect.PYTHON);

        assertThat(spans(code)).containsExactly("2-5");
    }

    @Test
    void aMergeWithAWrongSumIsFoundByItsTest() {
        assertThat(spans(new Code(TABLES.replace(" * 2", " ** 2"), Dialect.PYTHON)))
                .containsExactly("3-6");
    }

    @Test
    void widerReadingsTakeInTheCallsBesideAMergeAndStopAtTheSearch() {
        Code code = new Code("""
        def join():
            for i in range(n):
                for j in range(n):
                    if b[i][j] == b[i][j - 1]:
                        b[i][j] *= 2
        def pack():
            for i in range(n):
                b[i] = sorted(b[i], key=bool)
        def go():
            pack()
            join()
            pack()
            go()
        go()
        """, Dialect.PYTHON);

        assertThat(BlockFinder.readingsOf(code))
                .extracting(blocks -> code.line(blocks.get(0).first()) + "-"
                        + code.line(blocks.get(0).last()))
                .containsExactly("2-2", "10-12");
    }

    @Test
    void aDirectionThatPicksFromATableOfStepsIsNoPlace() {
        Code code = new Code("""
        def tilt(b, d):
            for i in range(n):
                for j in range(n):
                    if b[i][j] == b[i + steps[d][0]][j]:
                        b[i][j] *= 2
        tilt(board, 0)
        """, Dialect.PYTHON);

        assertThat(spans(code)).containsExactly("2-5");
    }

    @Test
    void aParameterThatIsUsedAgainAsAnIndexIsNoPlace() {
        Code code = new Code("""
        def tilt(d):
            for j in range(n):
                d = 0
                for i in range(n):
                    if b[d][j] == b[i][j]:
                        b[d][j] *= 2
        tilt(0)
        """, Dialect.PYTHON);

        assertThat(spans(code)).containsExactly("2-6");
    }

    @ParameterizedTest
    @CsvSource({"i, 1", "i - 1, 0"})
    void loopsFromOneHaveOneBase(String row, int base) {
        Code code = new Code("""
        b = [[0]]
        n = 1
        for i in range(1, n + 1):
            for j in range(1, n + 1):
                if b[ROW][j] == b[ROW][j - 1]:
                    b[ROW][j] *= 2
        """.replace("ROW", row), Dialect.PYTHON);

        assertThat(Wirings.of(code, BlockFinder.blocksOf(code).get(0)))
                .extracting(Wiring::base)
                .containsOnly(base);
    }
}

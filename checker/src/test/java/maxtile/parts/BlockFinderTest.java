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
}

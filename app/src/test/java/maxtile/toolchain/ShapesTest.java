package maxtile.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import maxtile.Installed;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.edits.Edit;
import maxtile.parts.Rewriter;
import maxtile.parts.Survey;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.trial.Scorer;
import maxtile.trial.Variants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Right programs whose text misleads about their blocks. Runs have to find each move, and its rewrite has to pass. */
class ShapesTest {
    private static final String READING =
            "n = int(input())\nstart = [list(map(int, input().split())) for _ in range(n)]\n";

    private static final String TURNING_SEARCH = """
    def turned(b, times):
        if times == 0:
            return [row[:] for row in b]
        for _ in range(times):
            b = [list(row) for row in zip(*b[::-1])]
        return b
    def go(b, left):
        return max(map(max, b)) if left == 0 else max(go(tilt(turned(b, k)), left - 1) for k in range(4))
    print(go(start, 5))
    """;

    private static final String ONE_STEP_UNTIL_STILL = """
    def tilt(b):
        used = [[False] * n for _ in range(n)]
        while True:
            moved = False
            for i in range(n):
                for j in range(1, n):
                    if b[i][j] and b[i][j - 1] == 0:
                        b[i][j - 1], b[i][j], moved = b[i][j], 0, True
                        used[i][j - 1], used[i][j] = used[i][j], False
                    elif b[i][j] and b[i][j - 1] == b[i][j] and not used[i][j - 1] and not used[i][j]:
                        b[i][j - 1] *= 2
                        b[i][j], used[i][j - 1], moved = 0, True, True
            if not moved:
                break
        return b
    """;

    private static final String RECURSION_CARRIES_A_TILE = """
    def carry(b, used, i, j):
        if j > 0 and b[i][j - 1] == 0:
            b[i][j - 1], b[i][j] = b[i][j], 0
            carry(b, used, i, j - 1)
        elif j > 0 and b[i][j - 1] == b[i][j] and (i, j - 1) not in used:
            b[i][j - 1] *= 2
            b[i][j] = 0
            used.add((i, j - 1))
    def tilt(b):
        used = set()
        for i in range(n):
            for j in range(n):
                if b[i][j]:
                    carry(b, used, i, j)
        return b
    """;

    private static final String ANOTHER_LANGUAGES_KEYWORD = """
    def slide(row):
        start = [tile for tile in row if tile]
        for k in range(len(start) - 1):
            if start[k] == start[k + 1]:
                start[k], start[k + 1] = start[k] * 2, 0
        start = [tile for tile in start if tile]
        return start + [0] * (n - len(start))
    def tilt(b):
        new = []
        for i in range(n):
            new.append(slide(b[i]))
        return new
    """;

    @ParameterizedTest
    @ValueSource(strings = {ONE_STEP_UNTIL_STILL, RECURSION_CARRIES_A_TILE, ANOTHER_LANGUAGES_KEYWORD})
    void theWholeMoveIsFoundAndCanBeRewritten(String move, @TempDir Path folder) throws IOException {
        Installed.require("python3");
        Code code = new Code(READING + move + TURNING_SEARCH, Dialect.PYTHON);
        Path file = Files.writeString(folder.resolve("main.py"), code.tokens.text);
        try (LocalProgram program = LocalProgram.ofSource(file, null, warning -> {})) {
            Variants variants = new Variants(program.workshop().orElseThrow(), code);
            Survey survey = Survey.of(variants, List.of(), Form.PLAIN);
            Survey.Tried tilt = survey.moves().get(0);
            Edit rewrite = Rewriter.ofBlock(code, tilt.block(), tilt.wiring(), tilt.aims())
                    .orElseThrow();

            assertThat(survey.coversTheMoves()).isTrue();
            assertThat(tilt.directions()).containsExactly(Direction.LEFT);
            assertThat(Scorer.whole(variants, Contest.MOVES, Form.PLAIN, List.of())
                            .score(List.of(rewrite))
                            .passes())
                    .isTrue();
        }
    }

    @Test
    void aReadingThatCannotBeDealtToInEveryDirectionCoversNothing(@TempDir Path folder) throws IOException {
        Installed.require("python3");
        Code code = new Code(READING + ANOTHER_LANGUAGES_KEYWORD + """
        def move(b, d):
            lines = list(zip(*b)) if d > 1 else b
            step = slide
            lines = [step(line) for line in lines]
            for row, moved in zip(b, lines):
                row[:] = moved
        for d in [0, 0, 0, 0, 0, 0, 2]:
            move(start, d)
        """, Dialect.PYTHON);
        Path file = Files.writeString(folder.resolve("main.py"), code.tokens.text);
        try (LocalProgram program = LocalProgram.ofSource(file, null, warning -> {})) {
            Survey survey = Survey.of(new Variants(program.workshop().orElseThrow(), code), List.of(), Form.PLAIN);

            assertThat(survey.moves())
                    .noneMatch(tried ->
                            tried.isRight() && tried.wiring().toString().contains("lines"));
        }
    }
}

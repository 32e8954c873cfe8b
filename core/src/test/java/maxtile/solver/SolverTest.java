package maxtile.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.board.Boards;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static final Board DENSE = dense(1, 20);
    private static final int TOO_DEEP = 26;

    private static Board dense(long seed, int size) {
        return Boards.random(new Random(seed), size, 1, 10);
    }

    @AfterEach
    void noThreadIsLeftBehind() {
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("maxtile"));
    }

    /** A refactoring changes none of these. A new cut, or a new order of search, changes them and no answer. */
    @ParameterizedTest
    @CsvSource({"1, 20, 5, 55", "1, 20, 10, 7023", "2, 20, 14, 105658", "3, 8, 16, 1217", "4, 5, 20, 519"})
    void oneThreadBuildsAPinnedNumberOfPositions(long seed, int size, int moves, long positions) {
        assertThat(new Solver().withThreads(1).solve(dense(seed, size), moves).positions())
                .isEqualTo(positions);
    }

    @Test
    void threadsAndMemoryDoNotChangeTheAnswer() {
        for (int seed = 0; seed < 3; seed++) {
            Board board = dense(seed, 20);
            Solution one = new Solver().withThreads(1).solve(board, 15);
            Solution many = new Solver().withThreads(4).withMemoryMegabytes(1).solve(board, 15);
            assertThat(many.best()).isEqualTo(one.best());
            assertThat(Boards.play(board, many.moves()).largestTile()).isEqualTo(one.best());
        }
    }

    @Test
    void upToTenMovesEveryCallerGetsTheSameList() {
        Solver shared = new Solver().withThreads(4);
        assertThat(IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(i -> shared.solve(DENSE, 10).moves()))
                .containsOnly(new Solver().withThreads(1).solve(DENSE, 10).moves());
    }

    @Test
    void unlimitedMovesReachTheCeilingOnALargeBoard() {
        Solution solution = new Solver().solve(DENSE, Solver.UNLIMITED);
        assertThat(solution.proven()).isTrue();
        assertThat(solution.shortest()).isFalse();
        assertThat(Boards.play(DENSE, solution.moves()).largestTile()).isEqualTo(Long.highestOneBit(Boards.sum(DENSE)));
    }

    @Test
    void aTimeLimitGivesHonestBounds() {
        assertHonest(new Solver().withTimeLimit(Duration.ofMillis(200)).solve(DENSE, TOO_DEEP));
        assertHonest(new Solver().withTimeLimit(Duration.ofNanos(1)).solve(DENSE, TOO_DEEP));
    }

    @Test
    void anInterruptStopsTheSearchAndStaysSet() {
        List<Progress> reports = new ArrayList<>();
        Solution solution = new Solver()
                .withThreads(3)
                .withProgress(progress -> {
                    reports.add(progress);
                    if (progress.positions() > 200_000) {
                        Thread.currentThread().interrupt();
                    }
                })
                .solve(DENSE, TOO_DEEP);
        assertThat(Thread.interrupted()).isTrue();
        assertHonest(solution);
        assertThat(reports).extracting(Progress::positions).isSorted();
        assertThat(reports).allMatch(report -> report.best() <= solution.best());
    }

    @Test
    void aListenersExceptionReachesTheCaller() {
        Solver solver = new Solver().withProgress(progress -> {
            throw new ArithmeticException();
        });
        assertThatThrownBy(() -> solver.solve(DENSE, TOO_DEEP)).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void refusesLimitsOutOfRange() {
        Solver solver = new Solver();
        assertThatIllegalArgumentException().isThrownBy(() -> solver.solve(DENSE, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> solver.solve(DENSE, Solver.MAX_MOVES + 1));
        assertThatIllegalArgumentException().isThrownBy(() -> solver.withThreads(0));
        assertThatIllegalArgumentException().isThrownBy(() -> solver.withMemoryMegabytes(0));
        assertThatIllegalArgumentException().isThrownBy(() -> solver.withTimeLimit(Duration.ZERO));
    }

    private static void assertHonest(Solution stopped) {
        assertThat(stopped.proven()).isFalse();
        assertThat(stopped.upperBound()).isEqualTo(Long.highestOneBit(Boards.sum(DENSE)));
        assertThat(stopped.moves()).hasSizeLessThanOrEqualTo(TOO_DEEP);
        assertThat(Boards.play(DENSE, stopped.moves()).largestTile()).isEqualTo(stopped.best());
    }
}

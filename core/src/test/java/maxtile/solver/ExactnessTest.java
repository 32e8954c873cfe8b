package maxtile.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import maxtile.board.Board;
import maxtile.board.Boards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the whole search against the plain solver. */
class ExactnessTest {
    private static final Solver SHORTEST = new Solver().withShortest(true);

    @Test
    void everyTwoByTwoBoardOverFiveValues() {
        long[] values = {0, 1, 2, 4, 8};
        for (int i = 0; i < 625; i++) {
            Board board = Board.of(
                    new long[] {values[i % 5], values[i / 5 % 5]}, new long[] {values[i / 25 % 5], values[i / 125]});
            for (int moves : new int[] {0, 1, 2, 3, 5, 12, Solver.UNLIMITED}) {
                agree(board, moves);
            }
        }
    }

    @Test
    void thousandsOfSmallBoardsManyOfWhichNeedEveryMove() {
        Random random = new Random(2);
        int needEveryMove = 0;
        for (int i = 0; i < 5000; i++) {
            int moves = 3 + random.nextInt(4);
            needEveryMove +=
                    agree(Boards.random(random, 1 + random.nextInt(6)), moves).fewestMoves() == moves ? 1 : 0;
        }
        assertThat(needEveryMove).isGreaterThan(300);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 8, 9, 15, 16, 17, 20, 31, 32, 33, 63, 64})
    void linesThatSpanSeveralWords(int size) {
        Random random = new Random(size);
        for (int i = 0; i < 25; i++) {
            agree(Boards.random(random, size), size > 20 ? 3 : 5);
        }
    }

    @Test
    void deepEnoughForTheTable() {
        Random random = new Random(3);
        for (int i = 0; i < 150; i++) {
            agree(Boards.random(random, 4), 9 + random.nextInt(4));
        }
    }

    @Test
    void anyNumberOfMovesOnBoardsThatOftenOnlyCycle() {
        Random random = new Random(4);
        int belowCeiling = 0;
        for (int i = 0; i < 600; i++) {
            Board board = Boards.random(random, 3);
            long best = agree(board, i % 2 == 0 ? Solver.UNLIMITED : Solver.MAX_MOVES)
                    .best();
            belowCeiling += best < Long.highestOneBit(Boards.sum(board)) ? 1 : 0;
        }
        assertThat(belowCeiling).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 4 2 / 4 2 4 / 2 4 2",
                "0 0 / 0 0",
                "1 1 / 1 1",
                "2 0 4 8 / 0 2 2 0 / 4 4 0 0 / 0 8 1 1",
                "1125899906842624 1125899906842624 / 1125899906842624 1125899906842624"
            })
    void stuckEmptySmallestAndLargest(String rows) {
        agree(Boards.of(rows), 5);
        agree(Boards.of(rows), Solver.UNLIMITED);
    }

    @Test
    void symmetriesKeepTheAnswerAndMoreMovesNeverLowerIt() {
        Random random = new Random(6);
        for (int i = 0; i < 40; i++) {
            Board board = Boards.random(random, 3 + random.nextInt(14));
            long fewer = 0;
            for (int moves = 0; moves <= 12; moves += 2) {
                Solution solution = SHORTEST.solve(board, moves);
                Solution mirrored = SHORTEST.solve(Boards.image(board, (i + moves / 2) % 8), moves);
                assertThat(solution.best()).isEqualTo(mirrored.best()).isGreaterThanOrEqualTo(fewer);
                assertThat(solution.moves()).hasSameSizeAs(mirrored.moves());
                fewer = solution.best();
            }
        }
    }

    private static PlainSolver agree(Board board, int moves) {
        PlainSolver plain = PlainSolver.solve(board, moves);
        Solution solution = SHORTEST.solve(board, moves);
        assertThat(new PlainSolver(solution.best(), solution.moves().size()))
                .as("%d moves on %s", moves, board)
                .isEqualTo(plain);
        assertThat(solution.proven() && solution.shortest()).isTrue();
        assertThat(Boards.play(board, solution.moves()).largestTile()).isEqualTo(plain.best());
        return plain;
    }
}

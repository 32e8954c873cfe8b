package maxtile.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.board.Boards;
import maxtile.board.Direction;
import org.junit.jupiter.api.Test;

/** The beam answers most questions first, and so hides a broken cut. These ask the proof alone, on the edge of "no". */
class ProofTest {
    private static final long ROOMY = 1 << 20;

    /** The bound, and the three cuts of moves that change nothing, decide these. */
    @Test
    void shortSearchesOnBoardsOfEveryLook() {
        Random random = new Random(7);
        for (int i = 0; i < 6000; i++) {
            agree(Boards.random(random, 2 + i % 6), 2 + i % 5, 1, ROOMY);
        }
    }

    /** Only equal tiles in odd runs make opposite moves differ. */
    @Test
    void fullBoardsOfFewValues() {
        Random random = new Random(8);
        for (int i = 0; i < 4000; i++) {
            agree(Boards.random(random, 3 + i % 3, 1, 2 + i % 3), 2 + i % 4, 1, ROOMY);
        }
    }

    @Test
    void theTableWithAnyThreadsEvenWhenFull() {
        Random random = new Random(5);
        for (int i = 0; i < 120; i++) {
            agree(
                    Boards.random(random, 4 + i % 2, 1, 5 + random.nextInt(4)),
                    10 - i % 2,
                    1 + i % 3,
                    i % 4 == 0 ? 1 : ROOMY);
        }
    }

    /** Each deals the branches by the same dice, so they miss one if they ever meet them in another order. */
    @Test
    void twoPartnersSearchEveryBranchBetweenThem() {
        Random random = new Random(11);
        int foundByOneAlone = 0;
        for (int i = 0; i < 300; i++) {
            Board board = Boards.random(random, 4, 1, 6 + i % 5);
            PlainSolver plain = PlainSolver.solve(board, 12);
            if (plain.fewestMoves() > 8) {
                Question question = new Question(board, Rank.of(plain.best()), plain.fewestMoves());
                Random dice = new Random(i);
                Random sameDice = new Random(i);
                long tableBytes = i % 4 == 0 ? 1 : ROOMY;
                boolean first = prove(question, 1, tableBytes, dice::nextBoolean) != null;
                boolean second = prove(question, 1, tableBytes, () -> !sameDice.nextBoolean()) != null;
                assertThat(first || second).as("%s", board).isTrue();
                foundByOneAlone += first == second ? 0 : 1;
            }
        }
        assertThat(foundByOneAlone).isGreaterThan(10);
    }

    /** The table must let a position in again when it comes with more moves left. */
    @Test
    void longSearchesThatMeetABoardTwice() {
        Random random = new Random(9);
        for (int i = 0; i < 500; i++) {
            agree(Boards.random(random, 3 + i % 2, 1, 9 + i % 4), 40, 1, ROOMY);
        }
    }

    /** With one pair among tiles that all differ, every move but the last is idle. */
    @Test
    void longRunsOfIdleMoves() {
        Random random = new Random(10);
        int longest = 0;
        for (int i = 0; i < 1500; i++) {
            int size = 4 + i % 3;
            int tiles = size * size - 2 - random.nextInt(2 * size);
            List<Long> cells = new ArrayList<>(Collections.nCopies(size * size - tiles, 0L));
            IntStream.range(0, tiles).forEach(rank -> cells.add(1L << Math.min(rank, tiles - 2)));
            Collections.shuffle(cells, random);
            long[][] rows = new long[size][size];
            IntStream.range(0, size * size).forEach(cell -> rows[cell / size][cell % size] = cells.get(cell));
            longest = Math.max(longest, agree(Board.of(rows), 200, 1, ROOMY).fewestMoves());
        }
        assertThat(longest).isGreaterThan(40);
    }

    private static PlainSolver agree(Board board, int moves, int threads, long tableBytes) {
        PlainSolver plain = PlainSolver.solve(board, moves);
        int rank = Rank.of(plain.best());
        if (rank > 0) {
            assertThat(prove(new Question(board, rank + 1, moves), threads, tableBytes))
                    .as("%s", board)
                    .isNull();
        }
        if (plain.fewestMoves() > 0) {
            List<Direction> found = prove(new Question(board, rank, plain.fewestMoves()), threads, tableBytes);
            assertThat(found).as("%d moves on %s", plain.fewestMoves(), board).hasSize(plain.fewestMoves());
            assertThat(Boards.play(board, found).largestTile()).isEqualTo(plain.best());
            assertThat(prove(new Question(board, rank, plain.fewestMoves() - 1), threads, tableBytes))
                    .isNull();
        }
        return plain;
    }

    private static List<Direction> prove(Question question, int threads, long tableBytes) {
        return prove(question, threads, tableBytes, () -> true);
    }

    private static List<Direction> prove(Question question, int threads, long tableBytes, BooleanSupplier share) {
        try (Proof proof = new Proof(question, tableBytes, share)) {
            proof.useThreads(threads);
            while (!proof.isSettled()) {
                proof.advance();
            }
            return proof.winningMoves();
        }
    }
}

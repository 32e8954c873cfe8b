package maxtile.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.contest.Symmetry;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Model;
import maxtile.mistakes.Predictions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteTest {
    @Test
    void theSameSeedGivesTheSameBoards() {
        assertThat(Suite.of(3, 2)).isEqualTo(Suite.choose(3, 2)).isNotEqualTo(Suite.of(4, 2));
    }

    @Test
    void aSuiteIsChosenOnce() {
        assertThat(Suite.of(3, 2)).isSameAs(Suite.of(3, 2));
    }

    @Test
    void theStoredBoardsAreTheDefaultSeeds() {
        assertThat(StoredSuite.read(5)).isEqualTo(Suite.choose(Suite.DEFAULT_SEED, 5));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 10})
    void coversEveryMistakeSizeAndPairOfMoves(int moves) {
        List<Suite.Case> suite = Suite.of(1, moves);
        assertThat(suite).allMatch(test -> Contest.allows(test.board()));
        assertThat(suite.stream().map(test -> test.board().size()).distinct().toList())
                .isSorted()
                .hasSize(Contest.MAX_SIZE);
        assertEveryModelIsCaught(suite, moves);
        Set<List<Direction>> openings = new HashSet<>();
        for (Suite.Case test : suite) {
            if (test.board().size() <= 4 && HardBoards.hasOnlyOneWay(test.board(), moves)) {
                openings.add(Contest.solve(test.board(), moves).moves().subList(0, 2));
            }
        }
        assertThat(openings).hasSize(16);
    }

    @Test
    void someBoardHidesItsLargestTileFromTheLastRowInEveryTurn() {
        assertThat(Suite.of(4, 2))
                .anyMatch(test -> test.answer() == test.board().largestTile()
                        && Symmetry.images(test.board()).stream()
                                .map(image -> Arrays.stream(image.toArray())
                                        .max(Arrays::compare)
                                        .orElseThrow())
                                .allMatch(row -> Arrays.stream(row).max().orElseThrow() < test.answer()));
    }

    @Test
    void someBoardOfTheLargestSizeHasAnAnswerBelowItsIndices() {
        assertThat(Suite.of(4, 2)).anyMatch(test -> test.board().size() == 20 && test.answer() <= 4);
    }

    @Test
    void atTheLargestSizeEveryRowAndColumnMatters() {
        List<Board> largest = Suite.of(1, 5).stream()
                .map(Suite.Case::board)
                .filter(board -> board.size() == 20)
                .toList();
        for (int line = 0; line < 20; line++) {
            int lost = line;
            for (Symmetry turn : List.of(Symmetry.SAME, Symmetry.TRANSPOSED)) {
                assertThat(largest).anyMatch(board -> {
                    long[][] rows = turn.of(board).toArray();
                    Arrays.fill(rows[lost], 0);
                    return Contest.solve(Board.of(rows), 5).best()
                            < Contest.solve(board, 5).best();
                });
            }
        }
    }

    @Test
    void someBoardNeedsTheFarEndOfAFullLine() {
        assertThat(Suite.of(1, 5))
                .anyMatch(test ->
                        test.purpose().equals("long-lines") && test.board().size() == 20);
    }

    @Test
    void someBoundsShowOnlyOnTheLargestBoardsOfTwos() {
        assertThat(Suite.of(1, 10))
                .anyMatch(test -> test.purpose().equals("doubles-from-twos")
                        && test.board().size() > 16);
    }

    @Test
    void tenMovesHaveLongRunsOfDoubling() {
        assertThat(Suite.of(1, 10))
                .anyMatch(test -> test.purpose().equals("doubles-from-twos")
                        && test.answer() >= 32 * test.board().largestTile());
    }

    @Test
    void someBoardNeedsFourDoublingsInARow() {
        assertThat(Suite.of(1, 5))
                .anyMatch(test -> test.board().size() <= 8 && DoublingBoards.needsDoublings(test.board(), 5, 4));
    }

    private static void assertEveryModelIsCaught(List<Suite.Case> suite, int moves) {
        List<Predictions> predictions =
                suite.stream().map(test -> new Predictions(test.board(), moves)).toList();
        // With ten moves, the variations would take too long.
        List<Model> models = Catalogue.MODELS.stream()
                .filter(model -> moves == 5 || model.isTypical())
                .toList();
        assertThat(models.stream().filter(model -> {
                    int missing = model.isTypical() ? MutationBoards.CATCHES : 1;
                    for (int i = 0;
                            i < suite.size()
                                    && missing > 0
                                    && suite.get(i).board().size() <= 8;
                            i++) {
                        missing -= predictions.get(i).answerOf(model)
                                        == suite.get(i).answer()
                                ? 0
                                : 1;
                    }
                    return missing > 0;
                }))
                .isEmpty();
    }
}

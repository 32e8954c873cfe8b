package maxtile.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.suite.Generator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelsTest {
    private static Model first(String mistake) {
        return Catalogue.MODELS.stream()
                .filter(model -> model.mistake().equals(mistake))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "merges-twice, 2 2 4, 8 0 0",
        "merges-backward, 4 2 2, 8 0 0",
        "far-end-first, 2 2 2, 2 4 0",
        "no-merge-across-gap, 2 0 2, 2 2 0",
        "no-slide-after-merge, 2 2 2, 4 0 2",
        "never-slides, 0 2, 0 2",
        "one-merge-per-line, 2 2 2 2, 4 2 2 0",
        "erases-neighbour, 4 2, 2 0",
        "boxed-equality, 128 128, 128 128"
    })
    void eachMoveMistakeFindsItsOwnExample(String mistake, String row, String wrong) {
        assertThat(first(mistake).example(Direction.LEFT).orElseThrow())
                .extracting("before", "wrong")
                .containsExactly(row, wrong);
    }

    @Test
    void anExampleIsWrittenForItsDirection() {
        assertThat(first("merges-twice").example(Direction.DOWN))
                .contains(new Model.Example(Direction.DOWN, "4 2 2", "0 4 4", "0 0 8"));
    }

    @Test
    void theRightRulesOfTheModelsAreTheLibrarys() {
        Generator generator = new Generator(1, 5);
        for (int i = 0; i < 300; i++) {
            Board board = generator.small();
            for (Direction move : Direction.values()) {
                assertThat(first("greedy")
                                .play(new Predictions(board, 5), List.of(move))
                                .boards())
                        .containsExactly(board, board.move(move));
            }
        }
    }
}

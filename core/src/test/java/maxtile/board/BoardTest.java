package maxtile.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({
        "UP, 2 4 8 2 / 2 4 0 0 / 2 0 0 0 / 2 0 2 0, 4 8 8 2 / 4 0 2 0 / 0 0 0 0 / 0 0 0 0",
        "UP, 2 0 0 / 2 2 0 / 2 0 0, 4 2 0 / 2 0 0 / 0 0 0",
        "LEFT, 2 0 2 8 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0, 4 8 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0",
        "UP, 2 4 16 8 / 8 4 0 0 / 16 8 2 0 / 2 8 2 0, 2 8 16 8 / 8 16 4 0 / 16 0 0 0 / 2 0 0 0",
        "RIGHT, 2 2 2 / 4 2 2 / 2 2 4, 0 2 4 / 0 4 4 / 0 4 4",
        "DOWN, 2 1 0 / 2 0 0 / 2 1 4, 0 0 0 / 2 0 0 / 4 2 4"
    })
    void playsOneMove(Direction direction, String before, String after) {
        assertThat(Boards.of(before).move(direction)).isEqualTo(Boards.of(after));
    }

    @Test
    void movesKeepTheSumAndSlidesAddUpToTheMove() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            Board board = Boards.random(random, 1 + random.nextInt(9));
            for (Direction direction : Direction.values()) {
                Board after = board.move(direction);
                long[][] landed = new long[board.size()][board.size()];
                for (Slide slide : board.slides(direction)) {
                    long tile = board.tile(slide.fromRow(), slide.fromColumn());
                    landed[slide.toRow()][slide.toColumn()] += tile;
                    assertThat(after.tile(slide.toRow(), slide.toColumn())).isEqualTo(slide.merges() ? 2 * tile : tile);
                }
                assertThat(Board.of(landed)).isEqualTo(after);
                assertThat(Boards.sum(after)).isEqualTo(Boards.sum(board));
            }
        }
    }

    @Test
    void sharesNoArrayWithItsCaller() {
        long[][] rows = {{2, 0}, {0, 4}};
        Board board = Board.of(rows);
        rows[0][0] = 8;
        board.toArray()[1][1] = 8;
        assertThat(board).hasToString("2\n2 0\n0 4\n");
    }

    @ParameterizedTest
    @CsvSource({
        "2 2 / 2, rows[1] has 1 cells",
        "2 6 / 2 2, rows[0][1] is 6",
        "-9223372036854775808, rows[0][0]",
        "4503599627370496 1 / 0 0, 2^52",
        "4611686018427387904 4611686018427387904 / 0 0, 2^52"
    })
    void refusesWhatIsNoBoard(String rows, String cause) {
        assertThatIllegalArgumentException().isThrownBy(() -> Boards.of(rows)).withMessageContaining(cause);
    }

    @Test
    void refusesSizesOutOfRange() {
        assertThatIllegalArgumentException().isThrownBy(() -> Board.of(new int[0][0]));
        assertThatIllegalArgumentException().isThrownBy(() -> Board.of(new int[65][65]));
    }
}

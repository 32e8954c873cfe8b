package maxtile.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.prove.Fix;
import maxtile.prove.Ruling;
import maxtile.suite.Suite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfirmationTest {
    private static final Report WRONG = Pretend.answering(board -> 3).check(Reveal.BOARD);

    private static Ruling rulingOn(Pretend mended) {
        return new Confirmation(
                        mended,
                        WRONG.settings(),
                        Form.PLAIN,
                        List.of(WRONG.failure().orElseThrow().board()))
                .of("", () -> {});
    }

    private static Pretend hangingAt(int size, boolean runsAtJudgesSpeed) {
        return new Pretend(
                board -> board.size() == size ? Pretend.TIMED_OUT : Pretend.printing(Pretend.right(board) + "\n"),
                runsAtJudgesSpeed);
    }

    @Test
    void aRightTextPassesWithItsSlowestRun() {
        assertThat(rulingOn(Pretend.answering(Pretend::right))).isEqualTo(Ruling.passed(new Fix.Proof(1, 20, "")));
    }

    @Test
    void aSmallBoardThatRefusesATextIsGiven() {
        Ruling ruling = rulingOn(hangingAt(3, true));

        assertThat(ruling.board().orElseThrow().size()).isEqualTo(3);
        assertThat(ruling.isMerelySlow()).isFalse();
    }

    @Test
    void onlyAJudgesClockOnALargeBoardMakesATextMerelySlow() {
        assertThat(rulingOn(hangingAt(20, true))).matches(ruling -> ruling.isMerelySlow() && !ruling.passes());
        assertThat(rulingOn(hangingAt(3, false))).matches(ruling -> !ruling.isMerelySlow() && !ruling.passes());
    }

    @Test
    void withManyMovesASlowTextIsRefusedAfterAFewSmallBoards() {
        Settings many = new Settings(Contest.MOVES + 1, Suite.DEFAULT_SEED, List.of(), Reveal.BOARD);
        List<Board> asked = new ArrayList<>();
        Pretend slow = new Pretend(board -> {
            asked.add(board);
            return board.size() == Contest.MAX_SIZE
                    ? Pretend.TIMED_OUT
                    : Pretend.printing(Contest.solve(board, many.moves()).best() + "\n");
        });
        Ruling ruling = new Confirmation(
                        slow,
                        many,
                        Form.PLAIN,
                        List.of(WRONG.failure().orElseThrow().board()))
                .of("", () -> {});

        assertThat(ruling.isMerelySlow()).isTrue();
        assertThat(asked).hasSizeLessThan(Suite.of(many.seed(), many.moves()).size() / 4);
    }

    @Test
    void whereTimeIsNotJudgedAProofEndsBelowTheSizeThatWasTooSlow() {
        assertThat(rulingOn(hangingAt(12, false)))
                .matches(Ruling::passes)
                .isEqualTo(Ruling.passed(new Fix.Proof(0, 11, "")));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 13, 20})
    void aTextThatIsRightOnlyOnTheSuiteIsRefused(int size) {
        List<Board> suite = Suite.of(Suite.DEFAULT_SEED, Contest.MOVES).stream()
                .map(Suite.Case::board)
                .toList();
        Pretend fitted =
                Pretend.answering(board -> board.size() != size || suite.contains(board) ? Pretend.right(board) : 3);

        assertThat(rulingOn(fitted).board().orElseThrow().size()).isEqualTo(size);
    }
}

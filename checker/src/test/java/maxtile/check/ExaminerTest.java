package maxtile.check;

import static maxtile.check.Pretend.TIMED_OUT;
import static maxtile.check.Pretend.printing;
import static maxtile.check.Pretend.right;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import maxtile.diagnosis.Reveal;
import maxtile.mend.Mender.Objection;
import org.junit.jupiter.api.Test;

class ExaminerTest {
    private static final Report WRONG = Pretend.answering(board -> 3).check(Reveal.BOARD);

    private static Optional<Objection> objectionTo(Pretend mended) {
        return new Examiner(mended, WRONG.settings(), WRONG.failure().orElseThrow(), stage -> {}).objection("");
    }

    private static Pretend hangingAt(int size, boolean runsAtJudgesSpeed) {
        return new Pretend(
                board -> board.size() == size ? TIMED_OUT : printing(right(board) + "\n"), runsAtJudgesSpeed);
    }

    @Test
    void aRightTextPasses() {
        assertThat(objectionTo(Pretend.answering(Pretend::right))).isEmpty();
    }

    @Test
    void aSmallBoardThatRefusesATextIsGiven() {
        Objection objection = objectionTo(hangingAt(3, true)).orElseThrow();

        assertThat(objection.board().orElseThrow().size()).isEqualTo(3);
        assertThat(objection.isMerelySlow()).isFalse();
    }

    @Test
    void onlyAJudgesClockOnALargeBoardMakesATextMerelySlow() {
        Pretend wrongWhenLarge = Pretend.answering(board -> board.size() == 20 ? 3 : right(board));

        assertThat(objectionTo(hangingAt(20, true))).contains(new Objection(Optional.empty(), true));
        assertThat(objectionTo(hangingAt(20, false))).contains(new Objection(Optional.empty(), false));
        assertThat(objectionTo(wrongWhenLarge)).contains(new Objection(Optional.empty(), false));
    }
}

package maxtile.mend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.ToLongBiFunction;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.replay.Play;
import maxtile.source.Code;
import maxtile.source.Dialect;
import org.junit.jupiter.api.Test;

class ExamsTest {
    private static final Code CODE = new Code("go(5)\n", Dialect.PYTHON);

    private static int limitIn(String text) {
        return Integer.parseInt(text.replaceAll("\\D", ""));
    }

    private static Exams exams(List<Board> failing, ToLongBiFunction<String, Board> answer) {
        return new Exams(
                new Imagined(answer),
                new Mender.Task(CODE.tokens.text, Dialect.PYTHON, 5, Form.PLAIN, failing, Leads.NONE),
                new Budget(Dialect.PYTHON, percent -> {}));
    }

    @Test
    void aBoardThatNeedsAllTheMovesIsAlsoAskedFromFurtherOn() {
        Board start = Board.of(new int[][] {{2, 2, 4, 8}, {0, 0, 0, 16}, {0, 0, 0, 32}, {0, 0, 0, 0}});
        Board further = Play.of(start, Contest.solve(start, 5).moves()).board(2);

        Exam exam = exams(
                        List.of(start),
                        (text, board) -> Contest.solve(board, limitIn(text)).best())
                .quick(CODE)
                .orElseThrow();

        assertThat(exam.passing).contains(new Probe(Form.PLAIN.input(further), 64, Form.PLAIN));
    }

    @Test
    void aNumberThatChangesNoAnswerIsNotTheLimit() {
        assertThat(exams(List.of(), (text, board) -> Contest.solve(board, 5).best())
                        .quick(CODE))
                .isEmpty();
    }

    @Test
    void theLimitIsFoundThoughAFaultCarriesTheSearchFurther() {
        assertThat(exams(
                                List.of(),
                                (text, board) -> Contest.solve(board, 2 * limitIn(text) - 1)
                                        .best())
                        .quick(CODE))
                .isPresent();
    }

    @Test
    void aTextThatSeldomFailsIsRunOnMoreBoards() {
        Exams exams = exams(
                List.of(),
                (text, board) -> board.size() == 2
                        ? 1
                        : Contest.solve(board, limitIn(text)).best());
        Exam exam = exams.quick(CODE).orElseThrow();
        assertThat(exam.hasFewFailing()).isTrue();

        exams.widen(exam, CODE.tokens.text);

        assertThat(exam.hasFewFailing()).isFalse();
    }
}

package maxtile.check;

import static maxtile.check.Pretend.TIMED_OUT;
import static maxtile.check.Pretend.right;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Run;
import maxtile.contest.Stopped;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.diagnosis.Verdict;
import maxtile.explain.Finding;
import maxtile.messages.Messages;
import maxtile.mistakes.Catalogue;
import maxtile.mistakes.Model;
import maxtile.mistakes.Predictions;
import maxtile.report.ReportView;
import maxtile.suite.Generator;
import maxtile.suite.Suite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole checks of models and other functions. */
class CheckTest {
    private static ToLongFunction<Board> model(Predicate<Model> wanted) {
        Model model = Catalogue.MODELS.stream().filter(wanted).findFirst().orElseThrow();
        return board -> new Predictions(board, Contest.MOVES).answerOf(model);
    }

    private static String text(Report report) {
        assertThat(new ReportView(report, new Messages(Locale.KOREAN)).text()).containsPattern("[가-힣]");
        return new ReportView(report, new Messages(Locale.ENGLISH)).text();
    }

    private static List<Finding.Mistake> mistakes(Report report) {
        return Finding.among(report.findings(), Finding.Mistake.class).toList();
    }

    private static boolean holds(Board board, long tile) {
        return Arrays.stream(board.toArray()).flatMapToLong(Arrays::stream).anyMatch(cell -> cell == tile);
    }

    static Stream<String> names() {
        return Catalogue.MODELS.stream().map(Model::mistake).distinct();
    }

    @ParameterizedTest
    @MethodSource("names")
    void everyMistakeIsNamedOnASmallBoard(String mistake) {
        ToLongFunction<Board> answer = model(model -> model.mistake().equals(mistake));
        Report report = Pretend.answering(answer).check();
        assertThat(mistakes(report)).extracting("name").contains(mistake);
        Board board = report.failure().orElseThrow().board();
        assertThat(board.size()).isLessThanOrEqualTo(4);
        assertThat(answer.applyAsLong(board)).isNotEqualTo(right(board));
        assertThat(text(report)).contains(mistake);
    }

    @Test
    void aRightProgramPasses() {
        assertThat(text(Pretend.answering(Pretend::right).check()))
                .startsWith("Passed")
                .contains("Slowest run: 0.001 s of 1 s");
    }

    @Test
    void theExampleIsForTheDirectionAtFault() {
        Report report = Pretend.answering(model(model -> model.toString().equals("merges-twice-down")))
                .check();
        assertThat(text(report)).contains("Moving down, the column [4 2 2]");
    }

    @Test
    void aModelFitsThoughOneCellIsHandledApart() {
        ToLongFunction<Board> answer = model(model -> model.mistake().equals("scores-only-at-full-depth"));
        Report report = Pretend.answering(board -> board.size() == 1 ? board.largestTile() : answer.applyAsLong(board))
                .check();
        assertThat(mistakes(report)).extracting("name").contains("scores-only-at-full-depth");
    }

    @Test
    void aModelFitsThoughLargeBoardsTimeOut() {
        ToLongFunction<Board> answer = model(model -> model.mistake().equals("greedy"));
        Report report = new Pretend(
                        board -> board.size() > 10 ? TIMED_OUT : Pretend.printing(answer.applyAsLong(board) + "\n"))
                .check();
        assertThat(mistakes(report)).extracting("name").contains("greedy");
    }

    @Test
    void aFaultThatNoModelHasIsShrunkAndNotNamed() {
        Report report = Pretend.answering(board -> board.size() >= 3 && holds(board, 64) ? 1 : right(board))
                .check();
        assertThat(mistakes(report)).isEmpty();
        assertThat(report.failure().orElseThrow().board().size()).isEqualTo(3);
        assertThat(Arrays.stream(report.failure().orElseThrow().board().toArray())
                        .flatMapToLong(Arrays::stream)
                        .filter(cell -> cell > 0))
                .hasSize(1);
        assertThat(text(report)).contains("less than the 64");
    }

    @Test
    void plainFactsNeedNoModel() {
        assertThat(text(new Pretend(board -> Pretend.printing("")).check())).contains("printed nothing");
        assertThat(text(Pretend.answering(board -> 1 << 30).check())).contains("more than all the tiles add up to");
    }

    @Test
    void anAnswerThatVariesIsSaidTo() {
        Random random = new Random(1);
        assertThat(text(Pretend.answering(board -> random.nextInt(1000)).check()))
                .contains("randomness", "never initialised");
    }

    @Test
    void aHangDoesNotHideBehindDebugPrints() {
        Report report =
                new Pretend(board -> board.size() == 3 ? TIMED_OUT : Pretend.printing("7 7\n" + right(board))).check();
        assertThat(report.verdict()).isEqualTo(Verdict.TOO_SLOW);
    }

    @Test
    void stoppingKeepsAFailureThatWasFound() {
        int[] runs = {0};
        Pretend stoppedSoon = Pretend.answering(board -> {
            if (++runs[0] > 3) {
                throw new Stopped();
            }
            return 3;
        });
        assertThat(text(stoppedSoon.check())).startsWith("Wrong answer").contains("was stopped");
        assertThatThrownBy(stoppedSoon::check).isInstanceOf(Stopped.class);
    }

    @Test
    void aBoardThatWasLeftOutIsNoPass() {
        Report report = new Pretend(
                        board -> board.size() > 6 ? TIMED_OUT : Pretend.printing(right(board) + "\n"), false)
                .check();

        assertThat(report.verdict()).isEqualTo(Verdict.INCOMPLETE);
        assertThat(text(report)).startsWith("Incomplete").contains("7×7").doesNotContain("Passed");
    }

    @Test
    void cellsThatAreNeverScoredAreShown() {
        Report report = Pretend.answering(board -> board.size() == 3 && board.toArray()[1][1] == 64 ? 4 : right(board))
                .check();

        assertThat(Finding.among(report.findings(), Finding.Unscored.class))
                .extracting("cells")
                .containsExactly(List.of(4));
    }

    @Test
    void theBoardAloneNamesNothing() {
        Report report = Pretend.answering(model(model -> model.mistake().equals("greedy")))
                .check(Reveal.BOARD);

        assertThat(report.findings()).isEmpty();
        assertThat(text(report)).startsWith("Wrong answer").doesNotContain("greedy");
    }

    @Test
    void aSlowProgramIsToldHowSlow() {
        Report report =
                new Pretend(board -> board.size() == 20 ? TIMED_OUT : Pretend.printing(right(board) + "\n")).check();

        assertThat(text(report)).contains("still running after 5.0 times the limit");
    }

    @Test
    void withManyMovesASlowProgramIsAskedLessWhileItsBoardShrinks() {
        assertThat(runsToShrink(900)).isLessThan(runsToShrink(1) / 2);
    }

    private static int runsToShrink(long millisEach) {
        Board full = new Generator(1, Contest.MOVES).random(6, 1, 1, 5);
        Settings many = new Settings(Contest.MOVES + 1, Suite.DEFAULT_SEED, List.of(full), Reveal.BOARD);
        int[] runs = {0};
        Pretend wrongOnOne = new Pretend(board -> {
            runs[0]++;
            long answer =
                    board.equals(full) ? 3 : Contest.solve(board, many.moves()).best();
            return new Run(Run.Ending.EXITED, 0, answer + "\n", "", millisEach, 0);
        });
        assertThat(new Check(wrongOnOne, many, new Check.Listener() {}).run().verdict())
                .isEqualTo(Verdict.WRONG_ANSWER);
        return runs[0];
    }
}

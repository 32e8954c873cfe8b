package maxtile.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.edits.Edit;
import maxtile.edits.EditKind;
import maxtile.edits.Edits;
import maxtile.edits.Splice;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.source.MoveLimit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
    private static final Code DEPTH = new Code("if d == 4:\n    f()\n", Dialect.PYTHON);
    private static final Board PAIR = Board.of(new int[][] {{2, 2}, {0, 0}});

    private static List<Edit> edits(Code code, Predicate<Edit> wanted) {
        return Edits.of(code).stream().filter(wanted).toList();
    }

    private static Scorer scorer(Imagined workshop) {
        return Scorer.whole(
                new Variants(workshop, DEPTH, new Budget(workshop, percent -> {})), 2, Form.PLAIN, List.of(PAIR));
    }

    @Test
    void aNewMoveLimitIsLoweredWithTheOldOne() {
        Shortening shortening =
                new Shortening(Optional.of(MoveLimit.guesses(DEPTH.tokens, 5).get(0)), 3);
        Edit five = edits(DEPTH, edit -> edit.writesNumber() && edit.after().equals("5"))
                .get(0);

        assertThat(shortening.of(Splice.apply(DEPTH.tokens.text, shortening.of(five, DEPTH.tokens))))
                .isEqualTo("if d == 3:\n    f()\n");
    }

    @Test
    void theCountOfSequencesIsLoweredWithTheirLength() {
        Shortening shortening = new Shortening(Optional.of(new MoveLimit(Dialect.C, 5, 5)), 3);

        assertThat(shortening.of("code < 1024; step < 5; tile == 1024")).isEqualTo("code < 64; step < 3; tile == 1024");
    }

    @Test
    void aWeavingHoldsEveryVariantBehindItsNumber() {
        Code code = new Code("int main(int i, int n) {\n  return i < n;\n}\n", Dialect.C);
        List<List<Splice>> changes = edits(code, edit -> edit.kind() == EditKind.OPERATOR).stream()
                .map(Edit::splices)
                .toList();

        assertThat(new Schema(code).weave(changes).text()).contains("i <= n", "i > n", "i < n", Workshop.VARIANT);
    }

    @Test
    void anEditThatHelpsOnNoBoardIsSoonGivenUp() {
        Imagined workshop = new Imagined(
                (text, board) -> text.contains("== 5") ? Contest.solve(board, 2).best() : 1);
        Scorer scorer = scorer(workshop);
        List<List<Edit>> changes =
                edits(DEPTH, Edit::writesNumber).stream().map(List::of).toList();

        Map<List<Edit>, Score> scores = scorer.score(List.of(), scorer.score(List.of()), changes, false);

        assertThat(scores).hasSize(2).allSatisfy((change, score) -> {
            assertThat(score.passes()).isEqualTo(change.get(0).after().equals("5"));
            assertThat(score.misses().size() <= 3).isEqualTo(!score.passes());
        });
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "8, 0"})
    void onlyATextThatPrintsTooLittleIsRescued(int printed, int rescuers) {
        Scorer scorer = scorer(new Imagined((text, board) -> text.contains("if") ? printed : 4));

        assertThat(scorer.rescuing(List.of(), PAIR, edits(DEPTH, edit -> edit.removesCut(DEPTH.tokens))))
                .hasSize(rescuers);
    }

    @Test
    void aCompilersErrorsNameTheirLines() {
        assertThat(Workshop.blamedLines("d/a.c:7:2: error: x\nd/a.c:8:1: warning: y\nb.h:9:1: error: z", "a.c"))
                .containsExactly(7);
    }

    @Test
    void aNumberThatChangesNoAnswerIsNotTakenForTheMoveLimit() {
        Imagined playsOne =
                new Imagined((text, board) -> Contest.solve(board, 1).best());
        Variants variants = new Variants(playsOne, new Code("limit(10 ** 6)\n", Dialect.PYTHON));

        assertThat(Scorer.whole(variants, 5, Form.PLAIN, List.of()).shortened(List.of(), List.of()))
                .isEmpty();
    }
}

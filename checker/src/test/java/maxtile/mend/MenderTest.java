package maxtile.mend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search, on a "program" whose lines each spoil the boards of one size until they read as they should. */
class MenderTest {
    private static final String RIGHT = "two = 20\nthree = 24\nfour = 28\n";
    private static final List<Board> BOARDS =
            Stream.generate(new Generator(7, 2)::small).limit(40).toList();

    private BiPredicate<String, Integer> failsOnSize = MenderTest::fails;
    private final Imagined workshop = new Imagined((text, board) ->
            failsOnSize.test(text, board.size()) ? 1 : Contest.solve(board, 2).best());

    private static boolean fails(String text, int size) {
        return size <= 4 && !text.contains(RIGHT.lines().toList().get(size - 2) + "\n");
    }

    private Mender mender(String source, Mender.Examiner examiner) {
        List<Board> failing = BOARDS.stream()
                .filter(board -> failsOnSize.test(source, board.size()))
                .toList();
        return new Mender(
                workshop,
                new Mender.Task(source, Dialect.PYTHON, 2, Form.PLAIN, failing, Leads.NONE),
                examiner,
                percent -> {});
    }

    private Optional<Fix> mend(String source, Mender.Examiner examiner) {
        return mender(source, examiner).mend();
    }

    @Test
    void oneFaultGetsItsLineAndItsDiff() {
        Fix fix = mend(RIGHT.replace("24", "25"), text -> Optional.empty()).orElseThrow();

        assertThat(fix.source()).isEqualTo(RIGHT);
        assertThat(fix.lines()).containsExactly(2);
        assertThat(fix.diff()).contains("-three = 25\n+three = 24\n");
    }

    @Test
    void independentFaultsAreMendedInTurnAndTheSameEachTime() {
        String source = "two = 21\nthree = 23\nfour = 29\n";

        Optional<Fix> fix = mend(source, text -> Optional.empty());

        assertThat(fix.orElseThrow().source()).isEqualTo(RIGHT);
        assertThat(fix.get().repairs()).hasSize(3);
        assertThat(mend(source, text -> Optional.empty())).isEqualTo(fix);
    }

    @Test
    void anEditThatGainsMostButOnlyMasksIsNotTheOnlyOneFollowed() {
        failsOnSize = (text, size) -> text.contains("mask = 11") ? size == 2 : fails(text, size);

        assertThat(mend("two = 20\nthree = 23\nfour = 29\nmask = 12\n", text -> Optional.empty()))
                .map(Fix::source)
                .contains(RIGHT + "mask = 12\n");
    }

    @Test
    void aPresumedEditIsFollowedThoughAloneItSpoilsBoards() {
        failsOnSize = (text, size) -> text.contains("max(max(") ? size == 4 : !text.contains("two = 20");

        assertThat(mend("two = 21\nprint(max(max(b)))\n", text -> Optional.empty()))
                .map(Fix::source)
                .contains("two = 20\nprint(max(map(max, b)))\n");
    }

    @Test
    void aStepThatAnEditMakesIdleIsDeleted() {
        failsOnSize = (text, size) -> text.contains("p") && text.matches("(?s).*p [^\n]*[12].*");

        assertThat(mend("f()\np -= 1\n", text -> Optional.empty()))
                .map(Fix::source)
                .contains("f()\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatTheExaminerRefusesIsNoFix(boolean isMerelySlow) {
        Mender mender = mender(
                RIGHT.replace("24", "25"), text -> Optional.of(new Mender.Objection(Optional.empty(), isMerelySlow)));

        assertThat(mender.mend()).isEmpty();
        assertThat(mender.foundSlowFix()).isEqualTo(isMerelySlow);
    }

    @Test
    void nothingIsBuiltOnceTheWorkshopIsOverdue() {
        workshop.draftsInTime = 2;

        assertThat(mend(RIGHT.replace("24", "25"), text -> Optional.empty())).isEmpty();
        assertThat(workshop.drafts).isEqualTo(2);
    }

    @Test
    void aFaultThatNoEditReachesEndsTheSearch() {
        assertThat(mend(RIGHT.replace("24", "999"), text -> Optional.empty())).isEmpty();
        assertThat(workshop.runs).isBetween(1, Budget.POINTS);
    }

    @Test
    void aLongSourceIsNotSearched() {
        assertThat(mend(RIGHT.replace("24", "25") + "x = 1\n".repeat(1000), text -> Optional.empty()))
                .isEmpty();
        assertThat(workshop.runs).isZero();
    }

    @Test
    void aCompilersErrorsNameTheirLines() {
        assertThat(Workshop.blamedLines("d/a.c:7:2: error: x\nd/a.c:8:1: warning: y\nb.h:9:1: error: z", "a.c"))
                .containsExactly(7);
    }
}

package maxtile.mend;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import org.junit.jupiter.api.Test;

/** The search, on a "program" whose lines each spoil the boards of one size until they read as they should. */
class MenderTest {
    private static final String RIGHT = "two = 20\nthree = 24\nfour = 28\n";
    private static final List<Board> BOARDS =
            Stream.generate(new Generator(7, 2)::small).limit(40).toList();

    private int runs;

    private static boolean fails(String text, int size) {
        return size <= 4 && !text.contains(RIGHT.lines().toList().get(size - 2) + "\n");
    }

    private static long answer(Input input) {
        return Contest.solve(
                        Board.of(input.text()
                                .lines()
                                .skip(1)
                                .map(row -> Arrays.stream(row.split(" "))
                                        .mapToLong(Long::parseLong)
                                        .toArray())
                                .toArray(long[][]::new)),
                        2)
                .best();
    }

    private Workshop.Draft draft(String text) {
        return new Workshop.Draft() {
            @Override
            public boolean isBuilt() {
                return true;
            }

            @Override
            public List<Integer> errorLines() {
                return List.of();
            }

            @Override
            public Run run(int variant, Input input, Duration limit) {
                runs++;
                return new Run(Run.Ending.EXITED, 0, fails(text, input.size()) ? "1" : "" + answer(input), "", 1, 0);
            }

            @Override
            public void close() {}
        };
    }

    private Optional<Fix> mend(String source, Mender.Examiner examiner) {
        List<Board> failing =
                BOARDS.stream().filter(board -> fails(source, board.size())).toList();
        return new Mender(
                        this::draft,
                        new Mender.Task(source, Dialect.PYTHON, 2, Form.PLAIN, failing, Leads.NONE),
                        examiner,
                        percent -> {})
                .mend();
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
    void whatTheExaminerRefusesIsNoFix() {
        assertThat(mend(RIGHT.replace("24", "25"), text -> Optional.of(List.of())))
                .isEmpty();
    }

    @Test
    void aFaultThatNoEditReachesEndsTheSearch() {
        assertThat(mend(RIGHT.replace("24", "999"), text -> Optional.empty())).isEmpty();
        assertThat(runs).isBetween(1, Budget.POINTS);
    }

    @Test
    void aLongSourceIsNotSearched() {
        assertThat(mend(RIGHT.replace("24", "25") + "x = 1\n".repeat(1000), text -> Optional.empty()))
                .isEmpty();
        assertThat(runs).isZero();
    }

    @Test
    void aCompilersErrorsNameTheirLines() {
        assertThat(Workshop.blamedLines("d/a.c:7:2: error: x\nd/a.c:8:1: warning: y\nb.h:9:1: error: z", "a.c"))
                .containsExactly(7);
    }
}

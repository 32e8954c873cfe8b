package maxtile.mend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Form;
import maxtile.source.Code;
import maxtile.source.Dialect;
import maxtile.suite.Generator;
import org.junit.jupiter.api.Test;

class GraderTest {
    private static final String SOURCE = "a = 21\n";
    private static final List<Board> BOARDS =
            Stream.generate(new Generator(7, 2)::small).distinct().limit(16).toList();
    private static final Set<Integer> OWN_FAILURES = Set.of(0, 1, 2, 3, 4, 5, 6, 7);

    /** The texts to go on from, given the numbers of the boards that each fails. */
    private static List<String> nearestOf(Map<String, Set<Integer>> failures) {
        Imagined workshop = new Imagined(
                (text, board) -> failures.getOrDefault(text, OWN_FAILURES).contains(BOARDS.indexOf(board))
                        ? 0
                        : Contest.solve(board, 2).best());
        Mender.Task task = new Mender.Task(SOURCE, Dialect.PYTHON, 2, Form.PLAIN, BOARDS, Leads.NONE);
        Budget budget = new Budget(Dialect.PYTHON, percent -> {});
        Attempt.Means means = new Attempt.Means(
                task, workshop, new Exams(workshop, task, budget), text -> Optional.empty(), budget, new Reputations());
        Exam exam = new Exam(Shortening.NONE, budget)
                .sit(
                        workshop,
                        SOURCE,
                        BOARDS.stream()
                                .map(board -> Probe.of(board, 2, Form.PLAIN))
                                .toList());
        Code code = new Code(SOURCE, Dialect.PYTHON);
        Grader grader = new Grader(means, new Revisions(SOURCE), new Variants(workshop, code), exam);
        return Gain.best(grader.gains(Edits.of(code)), 2).stream()
                .map(Revisions::text)
                .toList();
    }

    @Test
    void anEditThatLaysBareASecondFaultIsNearerThanOneThatMendsFewerBoards() {
        assertThat(nearestOf(Map.of("a = 20\n", Set.of(8, 9), "a = 22\n", Set.of(0, 1, 2))))
                .containsExactly("a = 20\n", "a = 22\n");
    }

    @Test
    void anEditThatOnlyMovesTheFaultIsFurther() {
        assertThat(nearestOf(Map.of("a = 20\n", Set.of(0, 8, 9), "a = 22\n", Set.of(0, 1, 2, 3))))
                .containsExactly("a = 22\n", "a = 20\n");
    }
}

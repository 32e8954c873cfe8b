package maxtile.diagnosis;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import maxtile.board.Board;
import maxtile.contest.Form;
import maxtile.contest.Input;
import maxtile.contest.Run;

/** Finds out whether a program expects many cases in one input. */
final class Forms {
    private static final Board CASE = Board.of(new int[][] {{4, 4}, {2, 0}});

    private Forms() {}

    /** It does if it numbers its answers, or prints two for two cases and three for three. */
    static Form of(Program program) {
        List<String> two = lines(program, 2);
        if (two.stream().anyMatch(line -> line.startsWith("#"))
                && two.stream().filter(line -> line.matches("#\\d+\\D.*")).count() == 2) {
            return new Form(true, true, List.of());
        }
        return areAnswers(two, 2) && areAnswers(lines(program, 3), 3) ? new Form(true, false, List.of()) : Form.PLAIN;
    }

    private static boolean areAnswers(List<String> lines, int count) {
        return lines.size() == count && lines.stream().allMatch(line -> line.matches("\\d+"));
    }

    private static List<String> lines(Program program, int cases) {
        Input input = new Form(true, false, Collections.nCopies(cases - 1, CASE)).input(CASE);
        // A program for one case takes the count for the size, and may then never end.
        try (Program.Batch batch = program.start(List.of(input), Duration.ofSeconds(1))) {
            Run run = batch.next();
            return run.succeeded()
                    ? Arrays.stream(run.output().strip().split("\n", -1))
                            .map(String::strip)
                            .toList()
                    : List.of();
        }
    }
}

package maxtile.trial;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import maxtile.board.Board;
import maxtile.contest.Input;
import maxtile.contest.Run;

/** A workshop in which what a text prints on a board is a function of the two, so that a search needs no process. */
public final class Imagined implements Workshop {
    private final BiFunction<String, Board, Object> answer;

    public int drafts;
    public int runs;
    public int draftsInTime = Integer.MAX_VALUE;

    public Imagined(BiFunction<String, Board, Object> answer) {
        this.answer = answer;
    }

    static Board boardIn(Input input) {
        return Board.of(input.text()
                .lines()
                .skip(1)
                .map(row ->
                        Arrays.stream(row.split(" ")).mapToLong(Long::parseLong).toArray())
                .toArray(long[][]::new));
    }

    @Override
    public Duration longestSearch() {
        return Duration.ZERO;
    }

    @Override
    public boolean isOverdue() {
        return drafts >= draftsInTime;
    }

    @Override
    public Draft draft(String text) {
        drafts++;
        return new Draft() {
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
                return new Run(Run.Ending.EXITED, 0, "" + answer.apply(text, boardIn(input)), "", 1, 0);
            }

            @Override
            public void close() {}
        };
    }
}

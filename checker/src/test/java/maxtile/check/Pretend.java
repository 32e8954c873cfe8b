package maxtile.check;

import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Listing;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Reveal;
import maxtile.diagnosis.Settings;
import maxtile.suite.Suite;

/** A program that is only a function, so that a whole check needs no process. */
record Pretend(Function<Board, Run> behaviour, boolean runsAtJudgesSpeed) implements Program {
    static final Run TIMED_OUT = new Run(Run.Ending.TIMED_OUT, 137, "", "", 1000, 0);

    Pretend(Function<Board, Run> behaviour) {
        this(behaviour, true);
    }

    static long right(Board board) {
        return Contest.solve(board, Contest.MOVES).best();
    }

    static Pretend answering(ToLongFunction<Board> answer) {
        return new Pretend(board -> printing(answer.applyAsLong(board) + "\n"));
    }

    static Run printing(String output) {
        return new Run(Run.Ending.EXITED, 0, output, "", 1, 0);
    }

    Report check() {
        return check(Reveal.FIX);
    }

    Report check(Reveal level) {
        return new Check(
                        this,
                        new Settings(Contest.MOVES, Suite.DEFAULT_SEED, List.of(), level),
                        new Check.Listener() {})
                .run();
    }

    @Override
    public Listing listing() {
        return Listing.NONE;
    }

    @Override
    public Optional<Program> rebuilt(String source) {
        return Optional.of(this);
    }

    @Override
    public Limits limits() {
        return new Limits(Duration.ofSeconds(1), Contest.MEMORY_MEGABYTES);
    }

    @Override
    public Batch start(List<Input> inputs, Duration limit) {
        Iterator<Input> waiting = inputs.iterator();
        return new Batch() {
            @Override
            public Run next() {
                return runAlone(waiting.next(), limit);
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public Run runAlone(Input input, Duration limit) {
        long[][] rows = input.text()
                .lines()
                .skip(1)
                .map(row ->
                        Arrays.stream(row.split(" ")).mapToLong(Long::parseLong).toArray())
                .toArray(long[][]::new);
        // It cannot read the many-cases form.
        return rows.length == input.size() ? behaviour.apply(Board.of(rows)) : printing("");
    }
}

package maxtile.diagnosis;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.messages.Message;
import maxtile.suite.Suite;

/** A program that is only a function, so that a whole check needs no process. */
record Pretend(Function<Board, Run> behaviour) implements Program {
    static Pretend answering(ToLongFunction<Board> answer) {
        return new Pretend(board -> printing(answer.applyAsLong(board) + "\n"));
    }

    static Run printing(String output) {
        return new Run(Run.Ending.EXITED, 0, output, "", 1, 0);
    }

    Report check() {
        return new Check(
                        this,
                        new Check.Settings(Contest.MOVES, Suite.DEFAULT_SEED, List.of()),
                        warning -> {},
                        stage -> {})
                .run();
    }

    @Override
    public Listing listing() {
        return Listing.NONE;
    }

    @Override
    public Duration timeLimit() {
        return Duration.ofSeconds(1);
    }

    @Override
    public Batch start(List<Board> boards, Duration limit) {
        Iterator<Board> waiting = boards.iterator();
        return new Batch() {
            @Override
            public Run next() {
                return runAlone(waiting.next());
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public Run runAlone(Board board) {
        return behaviour.apply(board);
    }

    @Override
    public List<String> record(List<Board> boards, int events) throws Unavailable {
        throw new Unavailable(Message.of("unwatched.command"));
    }
}

package maxtile.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.contest.Input;
import maxtile.contest.Run;
import maxtile.diagnosis.Failure;
import maxtile.diagnosis.History;
import maxtile.diagnosis.Investigation;
import maxtile.diagnosis.Judge;
import maxtile.diagnosis.Program;
import maxtile.diagnosis.Settings;
import maxtile.diagnosis.Verdict;
import maxtile.mend.Mender;
import maxtile.messages.Message;
import maxtile.suite.Generator;
import maxtile.suite.Suite;

/** Holds a judge's build of a mended text to the counterexample, the suite, fresh boards and the sanitizers. */
record Examiner(Program program, Settings settings, Failure failure, Consumer<Message> progress)
        implements Mender.Examiner {
    private static final int FRESH_BOARDS = 48;

    /** Of the small boards, the sanitizers see every so many. They see all the others. */
    private static final int SANITIZED_STEP = 8;

    private static final Optional<Mender.Objection> REFUSED =
            Optional.of(new Mender.Objection(Optional.empty(), false));

    @Override
    public Optional<Mender.Objection> objection(String source) {
        progress.accept(Message.of("progress.confirming"));
        try (Program mended = program.rebuilt(source).orElse(null)) {
            return mended == null ? REFUSED : objection(mended);
        }
    }

    private Optional<Mender.Objection> objection(Program mended) {
        try {
            mended.prepareToSanitize();
            List<Board> boards = boards();
            Judge judge = new Judge(settings.moves());
            History history = new History(mended, failure.form(), count -> {});
            BiPredicate<Board, Run> fails = (board, run) -> judge.verdict(board, run) != Verdict.PASSED;
            Optional<Board> failed = history.findFirst(boards, fails)
                    .or(() -> Optional.of(failure.board()).filter(board -> fails.test(board, history.again(board))));
            if (failed.isPresent()) {
                Optional<Board> small = failed.filter(board -> board.size() <= Investigation.SMALL_SIZE);
                boolean isMerelySlow = small.isEmpty()
                        && mended.runsAtJudgesSpeed()
                        && judge.verdict(failed.get(), history.of(failed.get())) == Verdict.TOO_SLOW;
                return Optional.of(new Mender.Objection(small, isMerelySlow));
            }
            List<Input> sanitized = IntStream.range(0, boards.size())
                    .filter(i -> i % SANITIZED_STEP == 0
                            || (boards.get(i).size() > Investigation.SMALL_SIZE && settings.moves() <= Contest.MOVES))
                    .mapToObj(i -> failure.form().input(boards.get(i)))
                    .toList();
            return mended.sanitize(sanitized).isEmpty() ? Optional.empty() : REFUSED;
        } catch (Program.Misled misled) {
            return objection(mended);
        }
    }

    /** The small ones first, since they refuse a text soonest. */
    private List<Board> boards() {
        Generator fresh = new Generator(settings.seed() + 1, settings.moves());
        return Stream.of(
                        Stream.of(failure.board()),
                        settings.ownBoards().stream(),
                        Suite.of(settings.seed(), settings.moves()).stream().map(Suite.Case::board),
                        Stream.generate(fresh::small).limit(FRESH_BOARDS))
                .flatMap(Function.identity())
                .distinct()
                .sorted(Comparator.comparing(board -> board.size() > Investigation.SMALL_SIZE))
                .toList();
    }
}

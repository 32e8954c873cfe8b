package maxtile.mend;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.replay.Play;
import maxtile.source.Code;
import maxtile.source.MoveLimit;
import maxtile.suite.Generator;

/** Sets the two exams of a text: a quick one with its move limit lowered, and one with all its moves. */
final class Exams {

    private static final int QUICK_BOARDS = 56;
    private static final int SPARE_BOARDS = 150;
    private static final int WHOLE_BOARDS = 24;
    private static final int LARGEST_QUICK_BOARD = 5;

    private final Workshop workshop;
    private final Mender.Task task;
    private final Budget budget;
    private final Set<Board> quickBoards = new LinkedHashSet<>();
    private final Set<Board> wholeBoards = new LinkedHashSet<>();

    Exams(Workshop workshop, Mender.Task task, Budget budget) {
        this.workshop = workshop;
        this.task = task;
        this.budget = budget;
        Generator generator = new Generator(0, Shortening.MOVES);
        Stream<Board> chosen = Stream.concat(
                task.failing().stream().limit(4).flatMap(this::alongItsAnswer),
                Stream.generate(generator::small).limit(QUICK_BOARDS));
        addQuick(chosen);
        task.failing().stream().limit(WHOLE_BOARDS / 2).forEach(wholeBoards::add);
        Generator whole = new Generator(0, task.moves());
        while (wholeBoards.size() < WHOLE_BOARDS) {
            wholeBoards.add(whole.small());
        }
    }

    private void addQuick(Stream<Board> boards) {
        boards.filter(board -> board.size() <= LARGEST_QUICK_BOARD)
                .sorted(Comparator.comparingInt(Board::size))
                .forEach(quickBoards::add);
    }

    /** A fault that needs all the moves from a board may need only a few from further on. */
    private Stream<Board> alongItsAnswer(Board start) {
        Play play = Play.of(start, Contest.solve(start, task.moves()).moves());
        int first = Math.max(0, play.moves().size() - Shortening.MOVES);
        return IntStream.concat(
                        IntStream.of(0),
                        IntStream.rangeClosed(first, play.moves().size()).limit(Shortening.MOVES - 1))
                .mapToObj(play::board);
    }

    /** A guess at the limit is taken unless the text still gives the answers for all its moves, or none for fewer. */
    Optional<Exam> quick(Code code) {
        List<MoveLimit> guesses =
                task.moves() > Shortening.MOVES ? MoveLimit.guesses(code.tokens, task.moves()) : List.of();
        List<Probe> probes = probes(quickBoards, Shortening.MOVES);
        List<Probe> longer = probes(quickBoards, task.moves());
        for (MoveLimit guess : guesses) {
            Exam exam = lowered(code, guess, Shortening.MOVES, probes);
            int evidence = IntStream.range(0, probes.size())
                    .map(i -> Boolean.compare(
                            exam.printed(probes.get(i), probes.get(i)), exam.printed(probes.get(i), longer.get(i))))
                    .sum();
            if (evidence > 0 || (guess.literal() == task.moves() && (evidence == 0 || governs(code, guess, exam)))) {
                return Optional.of(exam);
            }
        }
        return Optional.empty();
    }

    /** A board that is never put back gets far in few moves too. It gets less far in one. */
    private boolean governs(Code code, MoveLimit guess, Exam exam) {
        Exam single = lowered(code, guess, 1, exam.failing);
        return exam.failing.stream().anyMatch(probe -> single.ownMiss(probe) < exam.ownMiss(probe));
    }

    private Exam lowered(Code code, MoveLimit guess, int moves, List<Probe> probes) {
        return new Exam(new Shortening(Optional.of(guess), moves), budget).sit(workshop, code.tokens.text, probes);
    }

    /** Runs the text on more boards, if it fails too few. */
    void widen(Exam exam, String text) {
        if (exam.shortening.limit().isPresent() && exam.hasFewFailing()) {
            List<Board> spare = Stream.generate(new Generator(1, Shortening.MOVES)::small)
                    .limit(SPARE_BOARDS)
                    .distinct()
                    .toList();
            exam.addFailing(new Exam(exam.shortening, budget).sit(workshop, text, probes(spare, Shortening.MOVES)));
        }
    }

    Exam whole(String text) {
        return new Exam(Shortening.NONE, budget).sit(workshop, text, probes(wholeBoards, task.moves()));
    }

    /** Remembers a board that refused a fix, for every exam from now on. */
    Probe learn(Board board) {
        wholeBoards.add(board);
        addQuick(alongItsAnswer(board));
        return Probe.of(board, task.moves(), task.form());
    }

    private List<Probe> probes(Collection<Board> boards, int moves) {
        return boards.stream().map(board -> Probe.of(board, moves, task.form())).toList();
    }
}

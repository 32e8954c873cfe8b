package maxtile.mend;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.contest.Contest;
import maxtile.source.Code;
import maxtile.source.MoveLimit;
import maxtile.suite.Generator;

/** Sets the two exams of a text: a quick one with its move limit lowered, and one with all its moves. */
final class Exams {
    /** Enough for most faults to show, and sixteen times shorter than five. */
    private static final int FEWER_MOVES = 3;

    private static final int QUICK_BOARDS = 56;
    private static final int WHOLE_BOARDS = 24;
    private static final int LARGEST_QUICK_BOARD = 4;

    private final Workshop workshop;
    private final Mender.Task task;
    private final Budget budget;
    private final List<Board> quickBoards;
    private final Set<Board> wholeBoards = new LinkedHashSet<>();

    Exams(Workshop workshop, Mender.Task task, Budget budget) {
        this.workshop = workshop;
        this.task = task;
        this.budget = budget;
        Generator generator = new Generator(0, FEWER_MOVES);
        Stream<Board> chosen = Stream.concat(
                task.failing().stream().limit(4).flatMap(this::alongItsAnswer),
                Stream.generate(generator::small).limit(QUICK_BOARDS));
        quickBoards = chosen.filter(board -> board.size() <= LARGEST_QUICK_BOARD)
                .distinct()
                .sorted(Comparator.comparingInt(Board::size))
                .toList();
        task.failing().stream().limit(WHOLE_BOARDS / 2).forEach(wholeBoards::add);
        Generator whole = new Generator(0, task.moves());
        while (wholeBoards.size() < WHOLE_BOARDS) {
            wholeBoards.add(whole.small());
        }
    }

    /** A fault that needs all the moves from a board may need only a few from further on. */
    private Stream<Board> alongItsAnswer(Board start) {
        List<Board> boards = new ArrayList<>(List.of(start));
        for (Direction move : Contest.solve(start, task.moves()).moves()) {
            boards.add(boards.get(boards.size() - 1).move(move));
        }
        return Stream.concat(
                Stream.of(start),
                boards.stream()
                        .skip(Math.max(0, boards.size() - 1 - FEWER_MOVES))
                        .limit(FEWER_MOVES - 1));
    }

    /** A lowered limit, and the exam that goes with it. */
    record Quick(MoveLimit limit, Exam exam) {}

    /** A guess at the limit is taken unless the text still gives the answers for all its moves, or none for fewer. */
    Optional<Quick> quick(Code code) {
        List<MoveLimit> guesses = task.moves() > FEWER_MOVES ? MoveLimit.guesses(code.tokens, task.moves()) : List.of();
        List<Probe> probes = probes(quickBoards, FEWER_MOVES);
        List<Probe> longer = probes(quickBoards, task.moves());
        for (MoveLimit guess : guesses) {
            Exam exam = new Exam(text -> guess.lower(text, FEWER_MOVES), true, budget)
                    .sit(workshop, code.tokens.text, probes);
            int evidence = IntStream.range(0, probes.size())
                    .map(i -> Boolean.compare(
                            exam.printed(probes.get(i), probes.get(i)), exam.printed(probes.get(i), longer.get(i))))
                    .sum();
            if (evidence > 0 || (evidence == 0 && guess.literal() == task.moves())) {
                return Optional.of(new Quick(guess, exam));
            }
        }
        return Optional.empty();
    }

    Exam whole(String text) {
        return new Exam(UnaryOperator.identity(), false, budget).sit(workshop, text, probes(wholeBoards, task.moves()));
    }

    /** Remembers a board that refused a fix, for every exam from now on. */
    Probe learn(Board board) {
        wholeBoards.add(board);
        return Probe.of(board, task.moves(), task.form());
    }

    private List<Probe> probes(Collection<Board> boards, int moves) {
        return boards.stream().map(board -> Probe.of(board, moves, task.form())).toList();
    }
}

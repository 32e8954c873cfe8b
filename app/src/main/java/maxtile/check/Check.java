package maxtile.check;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import maxtile.board.Board;
import maxtile.messages.Message;
import maxtile.messages.UserError;
import maxtile.mistakes.Model;
import org.jspecify.annotations.Nullable;

/** One check of one program: build it, find a failure, name the mistake, and shrink the board. */
public final class Check {
    /** The user's own boards are tried first. With no time limit, the program's language decides. */
    public record Settings(
            int moves,
            long seed,
            List<Board> ownBoards,
            @Nullable Duration timeLimit) {}

    /** Up to this size, programs and models are quick enough to be asked hundreds of times. */
    static final int SMALL_SIZE = 6;

    private static final int BOARDS_TO_FIND_ANSWER_PLACE = 32;
    private static final List<Integer> SHELL_COULD_NOT_RUN = List.of(126, 127, 9009);

    private interface Builder {
        Program build(Executor executor) throws IOException, InterruptedException;
    }

    private final Settings settings;
    private final Consumer<Message> warnings;
    private final Consumer<Message> progress;
    private String stage = "progress.trying";
    private Judge judge;

    /** Both listeners are called on the thread that runs the check. */
    public Check(Settings settings, Consumer<Message> warnings, Consumer<Message> progress) {
        this.settings = settings;
        this.warnings = warnings;
        this.progress = progress;
        judge = new Judge(settings.moves());
    }

    public Report ofSource(Path file) throws IOException, InterruptedException {
        Source source = Source.read(file);
        Language language = Language.of(source);
        return check(executor ->
                language.build(new Build(source, executor.workspace.createInside().folder, executor, warnings)));
    }

    public Report ofCommand(String line) throws IOException, InterruptedException {
        return check(executor -> Program.ofShellCommand(line));
    }

    private Report check(Builder builder) throws IOException, InterruptedException {
        progress.accept(Message.of("progress.building"));
        FutureTask<List<Suite.Case>> suite = new FutureTask<>(() -> Suite.of(settings.seed(), settings.moves()));
        new Thread(suite, "maxtile-suite").start();
        try (Executor executor = new Executor()) {
            Program built = builder.build(executor);
            Program program = settings.timeLimit() == null ? built : built.withTimeLimit(settings.timeLimit());
            warnOfInputFile(program, executor);
            List<Board> boards = new ArrayList<>(settings.ownBoards());
            Runner.await(suite).forEach(test -> boards.add(test.board()));
            try (Runner runner = new Runner(program, executor, count -> progress.accept(Message.of(stage, count)))) {
                return examine(program, runner, boards);
            }
        } finally {
            suite.cancel(true);
        }
    }

    /** A file name in the source proves nothing: it may be in a comment, or used only on the author's machine. */
    private void warnOfInputFile(Program program, Executor executor) throws IOException, InterruptedException {
        Board board = Board.of(new int[][] {{4, 4}, {4, 4}});
        if (!program.inputFiles().isEmpty()) {
            Run with = program.run(board, executor);
            if (with.succeeded()) {
                Run without = program.withoutInputFiles().run(board, executor);
                if (!judge.answer(with).equals(judge.answer(without))) {
                    warnings.accept(Message.of("warning.input-file", String.join(", ", program.inputFiles())));
                }
            }
        }
    }

    private Report examine(Program program, Runner runner, List<Board> boards)
            throws IOException, InterruptedException {
        Optional<Board> first = runner.findFirst(boards, (board, run) -> judge.verdict(board, run) != Verdict.PASSED);
        if (first.isEmpty()) {
            return new Report(Verdict.PASSED, null, List.of(), runner.history().size(), program.timeLimit());
        }
        Board board = first.get();
        Run run = runner.run(board);
        if (!program.ownFolder() && runner.history().size() == 1 && SHELL_COULD_NOT_RUN.contains(run.exitCode())) {
            throw new UserError("check.bad-command", run.errors().strip());
        }
        List<Board> small =
                boards.stream().filter(other -> other.size() <= SMALL_SIZE).toList();
        if (run.succeeded() && AnswerPlace.isCluttered(run.output())) {
            board = lookPastClutter(runner, small, board);
        }
        Verdict verdict = judge.verdict(board, runner.run(board));
        Generator generator = new Generator(~settings.seed(), settings.moves());
        Diagnosis diagnosis = new Diagnosis(runner, judge, generator);
        Shrinker shrinker = new Shrinker(runner, judge);
        List<Model> models = List.of();
        if (verdict == Verdict.WRONG_ANSWER) {
            stage = "progress.diagnosing";
            diagnosis.investigate(small);
            models = diagnosis.models();
        }
        stage = "progress.shrinking";
        if (!models.isEmpty()) {
            runner.run(shrinker.byModel(models.get(0), generator));
            models = diagnosis.models();
        }
        Board simplest = shrinker.known(verdict).get(0);
        if (models.isEmpty()) {
            simplest = shrinker.byRunning(simplest, verdict);
        }
        Failure failure = new Failure(simplest, Judge.solve(simplest, settings.moves()), runner.run(simplest));
        return new Report(verdict, failure, models, runner.history().size(), program.timeLimit());
    }

    /** Returns a board that fails even with the debug prints ignored, if there is one. */
    private Board lookPastClutter(Runner runner, List<Board> boards, Board cluttered)
            throws IOException, InterruptedException {
        runner.findFirst(boards.subList(0, BOARDS_TO_FIND_ANSWER_PLACE), (board, run) -> !run.succeeded());
        judge = judge.fittedTo(runner.history());
        List<Board> all = new ArrayList<>(List.of(cluttered));
        all.addAll(boards);
        Optional<Board> found = runner.findFirst(
                all, (board, run) -> !run.succeeded() || judge.verdict(board, run) == Verdict.WRONG_ANSWER);
        // Printing is slow, so a run that was stopped says nothing new.
        if (found.isEmpty() || runner.run(found.get()).ending() != Run.Ending.EXITED) {
            return cluttered;
        }
        warnings.accept(Message.of("warning.clutter"));
        return found.get();
    }
}

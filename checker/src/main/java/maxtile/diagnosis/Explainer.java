package maxtile.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Message;
import maxtile.mistakes.Model;
import maxtile.mistakes.MoveChain;
import maxtile.mistakes.Predictions;
import maxtile.replay.Play;
import maxtile.watch.Observation;
import maxtile.watch.Place;
import maxtile.watch.Recorder;
import maxtile.watch.Watcher;
import org.jspecify.annotations.Nullable;

/** The last stage of a check: watches and inspects the program on its counterexample, and gathers what is known. */
final class Explainer {
    private static final int FAILING_BOARDS_TO_WATCH = 3;
    private static final int LONGEST_OVERSHOOT = 12;

    /** A time-out on a larger board is slowness, and no one loop is to blame. */
    private static final int LARGEST_HANG = 8;

    private static final Pattern SANITIZER_CAUSE = Pattern.compile("runtime error: (.*)|Sanitizer: (\\S+)");

    private final Program program;
    private final Judge judge;
    private final Failure failure;
    private final Verdict verdict;
    private final List<Message> notes = new ArrayList<>();
    private @Nullable Observation observation;
    private Explanation.@Nullable Fault fault;

    Explainer(Program program, Judge judge, Failure failure) {
        this.program = program;
        this.judge = judge;
        this.failure = failure;
        verdict = judge.verdict(failure.board(), failure.run());
    }

    Explanation explain(List<Model> fitting, List<Message> facts, List<Board> failing) {
        List<Model> models = fitting;
        if (verdict == Verdict.CRASHED) {
            program.listing().placeIn(failure.run().errors()).ifPresent(place -> setFault("fault.crash", place));
        }
        if (models.isEmpty() && (verdict != Verdict.EXTRA_OUTPUT)) {
            inspect();
        }
        try {
            watch(failing);
            models = agreeingWithWhatWasSeen(fitting);
        } catch (Recorder.Unavailable unavailable) {
            notes.add(Message.of("unwatched", unavailable.reason()));
        }
        notes.addAll(
                0,
                models.isEmpty()
                                && (observation == null
                                        || judge.answer(failure.run()).isEmpty())
                        ? facts
                        : List.of());
        return explanation(models);
    }

    /** Spoiling every line in one direction can give the same answers as never playing it, but it looks different. */
    private List<Model> agreeingWithWhatWasSeen(List<Model> models) {
        boolean spoiled = observation != null
                && observation.kind() == Observation.Kind.WRONG_MOVE
                && observation.before() != observation.after();
        List<Model> agreeing =
                models.stream().filter(model -> model.spoilsLines() == spoiled).toList();
        return agreeing.isEmpty() ? models : agreeing;
    }

    private Explanation explanation(List<Model> models) {
        List<Direction> directions = Arrays.stream(Direction.values())
                .filter(move -> !models.isEmpty()
                        && models.stream().allMatch(model -> model.directions().contains(move)))
                .toList();
        Map<String, Explanation.Mistake> mistakes = new LinkedHashMap<>();
        models.forEach(model -> mistakes.computeIfAbsent(model.mistake(), name -> mistake(model, directions)));
        return new Explanation(List.copyOf(mistakes.values()), directions, plays(models), observation, fault, notes);
    }

    /** Nothing that is seen of one run says much of a program that does otherwise in the next. */
    Explanation explainVarying(Run again) {
        notes.add(Facts.varies(judge, failure.board(), again));
        inspect();
        return new Explanation(List.of(), List.of(), List.of(), null, fault, notes);
    }

    private void inspect() {
        if (failure.run().ending() == Run.Ending.TIMED_OUT && failure.board().size() > LARGEST_HANG) {
            return;
        }
        Program.Inspection inspection = program.inspect(failure.board());
        Matcher cause = SANITIZER_CAUSE.matcher(inspection.report());
        if (fault == null && cause.find()) {
            String words = cause.group(cause.group(1) == null ? 2 : 1).strip();
            program.listing()
                    .placeIn(inspection.report())
                    .ifPresent(place -> setFault("fault.sanitizer", place, words));
        }
        inspection.warnings().forEach(warning -> notes.add(Message.of("report.compiler", warning)));
    }

    private void watch(List<Board> failing) throws Recorder.Unavailable {
        Watcher watcher = new Watcher(program, judge.moves());
        if (verdict == Verdict.WRONG_ANSWER) {
            Set<Board> boards = new LinkedHashSet<>(List.of(failure.board()));
            failing.stream()
                    .filter(board -> board.size() > 2 && board.size() <= Check.SMALL_SIZE)
                    .limit(FAILING_BOARDS_TO_WATCH)
                    .forEach(boards::add);
            observation = watcher.explain(List.copyOf(boards), failure.solution(), judge.answer(failure.run()))
                    .orElse(null);
        } else if (failure.run().ending() != Run.Ending.EXITED
                && fault == null
                && failure.board().size() <= LARGEST_HANG) {
            watcher.findEndlessLoop(failure.board()).ifPresent(place -> setFault("fault.endless", place));
        }
    }

    private void setFault(String key, Place place, Object... values) {
        fault = new Explanation.Fault(Message.of(key, values), place);
    }

    private Explanation.Mistake mistake(Model model, List<Direction> directions) {
        // Left is the easiest to read, where it is at fault.
        List<Direction> faulty = directions.isEmpty() ? List.copyOf(model.directions()) : directions;
        Direction shown = faulty.isEmpty() || faulty.contains(Direction.LEFT) ? Direction.LEFT : faulty.get(0);
        Predictions predictions = new Predictions(failure.board(), judge.moves());
        List<Direction> played = predictions.playOf(model).moves();
        // A tile that cannot be made has no winning moves, so the mistaken ones are what to trace.
        boolean overshoots =
                predictions.answerOf(model) > failure.solution().best() && played.size() <= LONGEST_OVERSHOOT;
        Model.Example example = model.spoilsLines() ? model.example(shown).orElse(null) : null;
        return new Explanation.Mistake(model.mistake(), model.form(), example, overshoots ? played : List.of());
    }

    /** A wrong move is shown by the same moves on both sides. A wrong search is shown by its own play. */
    private List<Play> plays(List<Model> models) {
        Board board = failure.board();
        if (models.isEmpty()) {
            return List.of();
        }
        Model model = models.get(0);
        Predictions predictions = new Predictions(board, judge.moves());
        List<Direction> winning = failure.solution().moves();
        MoveChain own = predictions.playOf(model);
        boolean inMove = !model.directions().isEmpty();
        boolean loses = predictions.answerOf(model) < failure.solution().best() && !winning.isEmpty();
        MoveChain shown = inMove && loses ? model.play(predictions, winning) : own;
        return List.of(Play.of(board, inMove ? shown.moves() : winning), Play.through(shown.moves(), shown.boards()));
    }
}

package maxtile.watch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.board.Direction;
import maxtile.messages.Message;
import maxtile.solver.Solution;
import maxtile.suite.Generator;

/** Records a program on its counterexample, and says what it was seen to do wrong there. */
public final class Watcher {
    /** A few hundred moves on a small board. */
    private static final int GLIMPSE_EVENTS = 20_000;

    /** A whole search of five moves on a small board. */
    private static final int WHOLE_RUN_EVENTS = 1_000_000;

    /** These keep merging for a while, so they tell a whole move from a part of one. */
    private static final int[] PROBE_SIZES = {3, 4, 5};

    /** How many moves a program played on one board, and how many of them changed it. */
    public record Count(int played, int changing) {}

    private final Recorder recorder;
    private final int moves;
    private final Grid.Pool pool = new Grid.Pool();

    public Watcher(Recorder recorder, int moves) {
        this.recorder = recorder;
        this.moves = moves;
    }

    /** The program printed that on this board. If its moves are known to keep no state, one run is spared. */
    public Optional<Sighting> explain(Board board, Solution solution, long printed, boolean isStateless)
            throws Recorder.Unavailable {
        List<Trace> traces = withProbes(List.of(board));
        Trace trace = traces.get(0);
        Readings readings = read(traces);
        // A mark on a tile, such as a minus sign, is no wrong tile unless it reaches the answer.
        boolean hasOwnNotation = Long.bitCount(printed) <= 1
                && readings.movesIn(trace).stream()
                        .anyMatch(step -> step.isWrong() && !step.after().isLegal());
        if (hasOwnNotation) {
            throw new Recorder.Unavailable(Message.of("unwatched.notation"));
        }
        List<Grid> leads = leads(trace, readings, solution, printed);
        for (Reading reading : readings.faulty) {
            Optional<Sighting> seen = new MoveFaults(readings, reading, trace, moves)
                    .find(leads, isStateless ? start -> Optional.empty() : this::firstMoves);
            if (seen.isPresent()) {
                return seen;
            }
        }
        return new SearchFaults(trace, readings.movesIn(trace), solution, moves).find(printed);
    }

    /** The shapes of the last board held on the winning way, or of the boards on the way to too large a tile. */
    private static List<Grid> leads(Trace trace, Readings readings, Solution solution, long printed) {
        List<Grid> leads = new ArrayList<>();
        if (printed < solution.best()) {
            Grid board = trace.input;
            for (Direction move : solution.moves()) {
                if (!trace.shapes.contains(board.move(move).shape())) {
                    break;
                }
                board = board.move(move);
            }
            return List.of(board.shape());
        }
        Map<Grid, Grid> firstMadeFrom = new LinkedHashMap<>();
        readings.movesIn(trace).stream()
                .filter(step -> step.changes() && step.after().shape() != trace.input.shape())
                .forEach(step -> firstMadeFrom.putIfAbsent(
                        step.after().shape(), step.before().shape()));
        Grid board = firstMadeFrom.keySet().stream()
                .filter(grid -> grid.largest() == printed)
                .findFirst()
                .orElse(null);
        for (; board != null && !leads.contains(board); board = firstMadeFrom.get(board)) {
            leads.add(board);
        }
        return leads;
    }

    /** The experiment that tells a wrong move from what an earlier one left behind. */
    private Optional<Set<Grid>> firstMoves(Grid board) {
        try {
            Trace trace = record(List.of(board.board()), WHOLE_RUN_EVENTS).get(0);
            return Optional.of(trace.shapes).filter(shapes -> trace.complete);
        } catch (Recorder.Unavailable unknown) {
            return Optional.empty();
        }
    }

    /** Whether this program too makes that step, as a whole move. */
    public boolean makes(Board board, Grid before, Grid after) throws Recorder.Unavailable {
        List<Trace> traces = withProbes(List.of(board));
        Grid start = pool.of(before.toArray()).shape();
        Grid result = pool.of(after.toArray()).shape();
        return read(traces).movesIn(traces.get(0)).stream()
                .anyMatch(step -> step.before().shape() == start && step.after().shape() == result);
    }

    /** For a program whose moves are correct. Empty unless every run was recorded to its end. */
    public Optional<List<Count>> count(List<Board> boards) throws Recorder.Unavailable {
        List<Trace> traces = withProbes(boards);
        List<Trace> counted = traces.subList(0, boards.size());
        return read(traces).sound.stream()
                .filter(reading -> reading.isWhole && counted.stream().allMatch(trace -> trace.complete))
                .min(Comparator.comparing(reading -> reading.kind))
                .map(reading -> counted.stream()
                        .map(reading::in)
                        .map(steps -> new Count(steps.size(), (int)
                                steps.stream().filter(Step::changes).count()))
                        .toList());
    }

    public Optional<Place> findEndlessLoop(Board board) throws Recorder.Unavailable {
        Optional<Place> soon =
                EndlessLoop.in(record(List.of(board), 3 * GLIMPSE_EVENTS).get(0));
        return soon.isPresent()
                ? soon
                : EndlessLoop.in(record(List.of(board), WHOLE_RUN_EVENTS / 2).get(0));
    }

    private Readings read(List<Trace> traces) throws Recorder.Unavailable {
        // A tiny board may be found in any array by chance, so the probes have to be found too.
        if (!traces.get(0).holdsInput()
                || 2 * traces.stream().filter(Trace::holdsInput).count() <= traces.size()) {
            throw new Recorder.Unavailable(Message.of("unwatched.no-board"));
        }
        // On a tiny board no tile may move at all.
        if (2 * traces.stream().filter(trace -> trace.leaks).count() > traces.size()) {
            throw new Recorder.Unavailable(Message.of("unwatched.outside"));
        }
        // The probes come first, since their boards change soonest.
        List<Trace> probesFirst = new ArrayList<>(traces);
        Collections.reverse(probesFirst);
        Readings readings = new Readings(probesFirst, moves);
        if (readings.sound.isEmpty() && readings.faulty.isEmpty()) {
            throw new Recorder.Unavailable(Message.of("unwatched.no-moves"));
        }
        return readings;
    }

    private List<Trace> withProbes(List<Board> boards) throws Recorder.Unavailable {
        List<Recorder.Request> requests = new ArrayList<>();
        boards.forEach(board -> requests.add(new Recorder.Request(board, WHOLE_RUN_EVENTS)));
        Generator generator = new Generator(0, moves);
        for (int size : PROBE_SIZES) {
            requests.add(new Recorder.Request(generator.random(size, 0.8, 1, 3), GLIMPSE_EVENTS));
        }
        return record(requests);
    }

    private List<Trace> record(List<Board> boards, int events) throws Recorder.Unavailable {
        return record(boards.stream()
                .map(board -> new Recorder.Request(board, events))
                .toList());
    }

    private List<Trace> record(List<Recorder.Request> requests) throws Recorder.Unavailable {
        List<String> recordings = recorder.record(requests);
        return IntStream.range(0, requests.size())
                .mapToObj(i -> new Trace(requests.get(i).board(), recordings.get(i), pool))
                .toList();
    }
}

package maxtile.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import maxtile.board.Board;
import maxtile.contest.Contest;
import maxtile.messages.Message;
import maxtile.solver.Solution;
import maxtile.suite.Generator;

/** Records a program on a few boards, and says what it was seen to do wrong. */
public final class Watcher {
    /** About a hundred moves on a small board. */
    private static final int GLIMPSE_EVENTS = 12_000;

    /** A whole search of five moves on a small board. */
    private static final int WHOLE_RUN_EVENTS = 600_000;

    /** The same for a program that goes over its whole 20×20 array, whatever the board. */
    private static final int LONG_RUN_EVENTS = 4_000_000;

    /** A loop that goes round so often at the end of a recording, or a stack so deep, is where the program stayed. */
    private static final int ENDLESS = 300;

    /** Searches spend their first moves on a board that has settled, so these keep merging for a while. */
    private static final int[] PROBE_SIZES = {3, 3, 3, 3, 4, 4, 4, 5};

    private static final int SMALL_EXAMPLE = 3;

    private final Recorder recorder;
    private final int moves;
    private final Grid.Pool pool = new Grid.Pool();

    public Watcher(Recorder recorder, int moves) {
        this.recorder = recorder;
        this.moves = moves;
    }

    /** Looks for a wrong move on the given boards and a few of its own. Only a failing program should have one. */
    public Optional<Observation> findWrongMove(List<Board> boards) throws Recorder.Unavailable {
        return evidence(glimpse(boards)).wrongMove();
    }

    /** The program printed that on the first of the boards, and failed on the others too. */
    public Optional<Observation> explain(List<Board> failing, Solution solution, OptionalLong printed)
            throws Recorder.Unavailable {
        List<Trace> traces = glimpse(failing);
        Evidence evidence = evidence(traces);
        Optional<Observation> seen = evidence.wrongMove().or(evidence::stray);
        // The whole run on the counterexample must show the fault, and perhaps on a smaller board.
        int smallEnough = Math.max(SMALL_EXAMPLE, failing.get(0).size());
        boolean settled = seen.map(Observation::before)
                .filter(before -> before.size() <= smallEnough)
                .isPresent();
        for (int events : new int[] {WHOLE_RUN_EVENTS, LONG_RUN_EVENTS}) {
            if (!settled && !traces.get(0).complete && printed.isPresent()) {
                traces.set(0, record(failing.subList(0, 1), events).get(0));
                evidence = evidence(traces);
                seen = evidence.wrongMove().or(evidence::stray);
                settled = seen.isPresent() || moves > Contest.MOVES;
            }
        }
        if (printed.isEmpty()) {
            return seen;
        }
        if (seen.isEmpty() && !evidence.sawCorrectMoves()) {
            throw new Recorder.Unavailable(Message.of("unwatched.no-moves"));
        }
        Trace trace = traces.get(0);
        return seen.isPresent()
                ? seen
                : new SearchFaults(trace, evidence.movesIn(trace), solution).observe(printed.getAsLong());
    }

    /** The head of the loop that the program does not leave on this board, or the call by which it keeps going down. */
    public Optional<Place> findEndlessLoop(Board board) throws Recorder.Unavailable {
        Trace trace = record(List.of(board), WHOLE_RUN_EVENTS).get(0);
        if (trace.complete || trace.length() == 0) {
            return Optional.empty();
        }
        Call last = trace.call(trace.length() - 1);
        if (last.depth > ENDLESS) {
            return Optional.of(recursion(last));
        }
        int[] ending = IntStream.range(trace.length() - trace.length() / 10, trace.length())
                .filter(event -> trace.line(event) > 0)
                .toArray();
        return Arrays.stream(ending)
                .boxed()
                .min(Comparator.comparingInt((Integer event) -> trace.call(event).depth)
                        .thenComparingInt(trace::line))
                .filter(head -> Arrays.stream(ending)
                                .filter(event ->
                                        trace.call(event) == trace.call(head) && trace.line(event) == trace.line(head))
                                .count()
                        >= ENDLESS)
                .map(head -> new Place(trace.call(head).function, trace.line(head)));
    }

    /** The last few calls may be helpers. Well above them, every call is the recursion's. */
    private static Place recursion(Call deepest) {
        Call call = deepest;
        while (call.caller != null && call.depth > ENDLESS / 2) {
            call = call.caller;
        }
        return new Place(call.caller == null ? "" : call.caller.function, call.site);
    }

    private Evidence evidence(List<Trace> traces) throws Recorder.Unavailable {
        Evidence evidence = new Evidence(traces, moves);
        if (!evidence.sawTheBoard()) {
            throw new Recorder.Unavailable(Message.of("unwatched.no-board"));
        }
        return evidence;
    }

    private List<Trace> glimpse(List<Board> first) throws Recorder.Unavailable {
        List<Board> boards = new ArrayList<>(first);
        Generator generator = new Generator(0, moves);
        for (int i = 0; i < PROBE_SIZES.length; i++) {
            boards.add(generator.random(PROBE_SIZES[i], i % 2 == 0 ? 0.95 : 0.6, 1, 2 + i % 3));
        }
        return record(boards, GLIMPSE_EVENTS);
    }

    private List<Trace> record(List<Board> boards, int events) throws Recorder.Unavailable {
        List<String> recordings = recorder.record(boards, events);
        List<Trace> traces = new ArrayList<>();
        for (int i = 0; i < boards.size(); i++) {
            traces.add(new Trace(boards.get(i), recordings.get(i), pool));
        }
        return traces;
    }
}

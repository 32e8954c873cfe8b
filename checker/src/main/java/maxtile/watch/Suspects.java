package maxtile.watch;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the line to blame for a wrong step, by spectrum-based fault localisation: the line that runs in most wrong
 * steps and fewest correct ones, by the Ochiai coefficient. Functions that were seen to do right are left out.
 */
final class Suspects {
    /** What it adds to a line's score to have made a wrong cell, or to head a loop that left one unwritten. */
    private static final double WROTE_THE_CELL = 0.08;

    /** Of lines that always run together, one in a helper is likelier than the call of it. */
    private static final double PER_CALL_DEEPER = 0.02;

    private final Map<Integer, Integer> correctRuns = new HashMap<>();
    private final Set<String> guilty = new HashSet<>();
    private final Set<String> innocent = new HashSet<>();

    Suspects(List<Trace> traces, List<Step> correct) {
        correct.forEach(step -> step.span().lines().stream().forEach(line -> correctRuns.merge(line, 1, Integer::sum)));
        for (Trace trace : traces) {
            for (Call call : trace.calls) {
                if (call.end >= 0 && !guilty.contains(call.function)) {
                    weigh(trace, call);
                }
            }
        }
        innocent.removeAll(guilty);
    }

    /** A function is innocent if it makes grids, and each is a copy, an image or a correct move of one that it had. */
    private void weigh(Trace trace, Call call) {
        List<Grid> had = trace.grids(call.start);
        for (String variable : trace.variables(call.function)) {
            Grid made = trace.grid(call.end, variable);
            if (made != null && made != trace.grid(call.start, variable)) {
                boolean fair = had.stream().anyMatch(grid -> grid.shape() == made.shape() || grid.leadsTo(made));
                (fair ? innocent : guilty).add(call.function);
            }
        }
    }

    /** The example is one of the wrong steps, and the grid is what its result should have been. */
    Optional<Place> blame(Step example, Grid correct, List<Step> wrong) {
        Map<Integer, Integer> wrongRuns = new HashMap<>();
        wrong.forEach(step -> step.span().lines().stream().forEach(line -> wrongRuns.merge(line, 1, Integer::sum)));
        Span span = example.span();
        int hint = lastWrite(span, example.after(), correct).map(Place::line).orElse(innermostLoop(span));
        Place blamed = null;
        double highest = 0;
        for (int event = pastRestoring(span); event <= span.to(); event++) {
            int line = span.trace().line(event);
            Call call = span.trace().call(event);
            double runs = wrongRuns.getOrDefault(line, 0);
            double score = runs / Math.sqrt(wrong.size() * Math.max(1, runs + correctRuns.getOrDefault(line, 0)));
            score *= 1
                    + (line == hint ? WROTE_THE_CELL : 0)
                    + PER_CALL_DEEPER * (call.depth - span.trace().call(span.origin()).depth);
            if (score > highest && !isInnocent(call, span)) {
                highest = score;
                blamed = new Place(call.function, line);
            }
        }
        return Optional.ofNullable(blamed);
    }

    /** A search function may leave a fair board behind and still play the wrong move itself. */
    private boolean isInnocent(Call call, Span span) {
        Trace trace = span.trace();
        boolean playsItself = call == trace.call(span.origin())
                && IntStream.range(span.from() + 1, span.to())
                        .noneMatch(event ->
                                trace.call(event).start == event && guilty.contains(trace.call(event).function));
        return innocent.contains(call.function) && !playsItself;
    }

    /** A search's step starts with the end of its loop's last pass, which puts the board back and is no move. */
    private static int pastRestoring(Span span) {
        Trace trace = span.trace();
        Call search = trace.call(span.origin());
        for (int event = span.from(); span.from() > span.origin() && event <= span.to(); event++) {
            if (trace.call(event) == search
                    && trace.line(event) > 0
                    && trace.line(event) < trace.call(span.from()).site) {
                return event;
            }
        }
        return span.from();
    }

    /** The last line that put, in any grid, the made grid's value in a cell where the two grids differ. */
    Optional<Place> lastWrite(Span span, Grid made, Grid other) {
        Trace trace = span.trace();
        for (int event = span.to() - 1; event >= span.from(); event--) {
            Call call = trace.call(event);
            if (trace.line(event) > 0 && trace.call(event + 1) == call && !isInnocent(call, span)) {
                for (String variable : trace.variables(call.function)) {
                    if (writes(trace.grid(event, variable), trace.grid(event + 1, variable), made, other)) {
                        return Optional.of(new Place(call.function, trace.line(event)));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static boolean writes(@Nullable Grid was, @Nullable Grid is, Grid made, Grid other) {
        int size = made.size();
        // A whole new grid is an assignment, not a write to a cell.
        if (was == null || is == null || was == is || was.distance(is) > size) {
            return false;
        }
        return IntStream.range(0, size * size).anyMatch(cell -> {
            long value = is.cell(cell / size, cell % size);
            return value != was.cell(cell / size, cell % size)
                    && value == made.cell(cell / size, cell % size)
                    && value != other.cell(cell / size, cell % size);
        });
    }

    /** The line that is most often gone back to. */
    private int innermostLoop(Span span) {
        Map<Integer, Integer> returns = new TreeMap<>();
        Trace trace = span.trace();
        for (int event = span.from() + 1; event <= span.to(); event++) {
            boolean back = trace.line(event) > 0 && trace.line(event) < trace.line(event - 1);
            if (back && !isInnocent(trace.call(event), span)) {
                returns.merge(trace.line(event), 1, Integer::sum);
            }
        }
        return returns.keySet().stream().max(Comparator.comparing(returns::get)).orElse(0);
    }
}

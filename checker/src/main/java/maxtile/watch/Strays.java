package maxtile.watch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds steps that are correct moves, but from another board than the one in hand. That is a fault of the search. */
final class Strays {
    private final List<Trace> traces;
    private final Steps steps;
    private final Map<Step, Grid> starts = new LinkedHashMap<>();
    private final Set<Grid> reached = new HashSet<>();

    /** The movers are the guesses that are plainly moves. */
    Strays(List<Trace> traces, Steps steps, List<Steps> movers) {
        this.traces = traces;
        this.steps = steps;
        Map<Grid, List<Step>> movesByResult = new HashMap<>();
        for (Steps mover : movers) {
            mover.all()
                    .forEach(move -> movesByResult
                            .computeIfAbsent(move.after().shape(), key -> new ArrayList<>())
                            .add(move));
        }
        traces.forEach(trace -> reached.add(trace.input.shape()));
        movers.forEach(mover -> mover.all().stream()
                .filter(Step::changes)
                .forEach(move -> reached.add(move.after().shape())));
        Grid previous = null;
        for (Step step : steps.all()) {
            if (step.isWrong()) {
                Optional<Grid> start =
                        seenStart(step, movesByResult.getOrDefault(step.after().shape(), List.of()));
                // A call is handed its board. That another board would give the same result is chance:
                // merging twice downwards looks just like up and then down.
                boolean mayBeHeld = start.isEmpty() && steps.kind() != Site.Kind.CALL;
                (mayBeHeld ? heldStart(step, previous) : start).ifPresent(found -> starts.put(step, found));
            }
            reached.add(step.after().shape());
            previous = step.after();
        }
    }

    /** The board from which a mover made the result. One with the same tiles, shuffled, comes of a faulty turn. */
    private Optional<Grid> seenStart(Step step, List<Step> moves) {
        Span span = step.span();
        return moves.stream()
                .filter(move -> move.span().trace() == span.trace()
                        && move.span().from() >= span.from()
                        && move.span().to() <= span.to())
                .map(Step::before)
                .filter(start -> reached.contains(start.shape()) || !start.hasSameTiles(step.before()))
                .findFirst();
    }

    /** A board that the search had reached, and that lay about when the step began. */
    private Optional<Grid> heldStart(Step step, @Nullable Grid previous) {
        Span span = step.span();
        List<Grid> held = new ArrayList<>(span.trace().grids(span.from()));
        held.addAll(span.trace().grids(span.from() + 1));
        if (previous != null && span.ordinal() > 0) {
            held.add(previous);
        }
        return held.stream()
                .filter(start -> reached.contains(start.shape()) && start.leadsTo(step.after()))
                .findFirst();
    }

    boolean includes(Step step) {
        return starts.containsKey(step);
    }

    /** Whether there are wrong steps, and this accounts for them all. A few would be chance. */
    boolean explainAll() {
        return !starts.isEmpty() && steps.all().stream().filter(Step::isWrong).allMatch(this::includes);
    }

    Optional<Observation> observe() {
        return starts.entrySet().stream()
                .min(Comparator.comparing((Map.Entry<Step, Grid> stray) ->
                                stray.getKey().before().size() < 3)
                        .thenComparing(stray -> stray.getKey().before(), Grid.SIMPLEST_FIRST))
                .map(stray -> {
                    Step step = stray.getKey();
                    Grid start = stray.getValue();
                    // A board that no move made was written here. One that a move made was left over, by no line.
                    Optional<Place> place = reached.contains(start.shape())
                            ? Optional.empty()
                            : new Suspects(traces, List.of()).lastWrite(step.span(), start, step.before());
                    return new Observation(
                            Observation.Kind.EXTRA_MOVE,
                            step.before(),
                            start,
                            null,
                            null,
                            step.after(),
                            place.orElse(null),
                            List.of());
                });
    }
}

package maxtile.watch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One guess at a program's moves: at one site, the steps from what one variable held before to what one held after.
 *
 * <p>Most guesses are half a move, several moves or nonsense. A guess is <i>whole</i> only if each step starts from the
 * input or from an earlier step's result, some results are started from, and no board is more steps from the input than
 * the program has moves.
 */
record Steps(Site.Kind kind, List<Step> all, boolean whole) {
    /** In a stack of grids, the board before may lie below the one that changed, above it, or in the same place. */
    private static final List<Integer> STACK_SHIFTS = List.of(-1, 0, 1);

    private static final String STACKED = "[]";

    /** The guesses that are whole, and those whose steps are all correct and so need no other evidence. */
    static List<Steps> guess(List<Trace> traces, int moves) {
        List<Steps> guesses = new ArrayList<>();
        for (Site site : Site.allIn(traces)) {
            Set<String> names = variables(site);

            for (String result : names) {
                List<Span> filled = site.spans().stream()
                        .filter(span -> span.trace().grid(span.to(), resolve(span, result, 0)) != null)
                        .toList();
                List<Span> spans = site.kind() == Site.Kind.CALL ? ofChangers(filled, result) : filled;
                for (String source : site.kind() == Site.Kind.RECURSION || spans.isEmpty() ? Set.of(result) : names) {
                    for (int shift : source.endsWith(STACKED) && source.equals(result) ? STACK_SHIFTS : List.of(0)) {
                        follow(site.kind(), spans, span -> step(span, source, result, shift), moves)
                                .ifPresent(guesses::add);
                    }
                }
            }
        }
        return guesses;
    }

    private static Set<String> variables(Site site) {
        Set<List<Object>> asked = new HashSet<>();
        Set<String> names = new LinkedHashSet<>();
        for (Span span : site.spans()) {
            String function = span.trace().call(span.to()).function;
            if (asked.add(List.of(span.trace(), function))) {
                span.trace().variables(function).forEach(name -> names.add(name.replaceAll("\\[\\d+]$", STACKED)));
            }
        }
        return names;
    }

    /** Leaves out the calls of functions that never make a new board there: they copy, turn or score. */
    private static List<Span> ofChangers(List<Span> calls, String result) {
        Set<String> changers = new HashSet<>();
        for (Span span : calls) {
            String function = span.trace().call(span.to()).function;
            Grid made = changers.contains(function) ? null : span.trace().grid(span.to(), resolve(span, result, 0));
            if (made != null
                    && made != span.trace().grid(span.from(), result)
                    && span.trace().grids(span.from()).stream().noneMatch(held -> held.shape() == made.shape())) {
                changers.add(function);
            }
        }
        return calls.stream()
                .filter(span -> changers.contains(span.trace().call(span.to()).function))
                .toList();
    }

    private static @Nullable Step step(Span span, String source, String result, int shift) {
        Grid after = span.trace().grid(span.to(), resolve(span, result, 0));
        Grid before = after == null ? null : span.trace().grid(span.origin(), resolve(span, source, shift));
        return before == null || after == null ? null : new Step(span, before, after);
    }

    /** Of a stack of grids, names the one that changed in the span, or its neighbour. */
    private static String resolve(Span span, String name, int shift) {
        if (name.endsWith(STACKED)) {
            String base = name.substring(0, name.length() - 1);
            Trace trace = span.trace();
            for (String variable : trace.variables(trace.call(span.to()).function)) {
                if (variable.startsWith(base)
                        && variable.endsWith("]")
                        && trace.grid(span.from(), variable) != trace.grid(span.to(), variable)) {
                    return base
                            + (Integer.parseInt(
                                            variable.substring(variable.lastIndexOf('[') + 1, variable.length() - 1))
                                    + shift)
                            + "]";
                }
            }
        }
        return name;
    }

    private static Optional<Steps> follow(
            Site.Kind kind, List<Span> spans, Function<Span, @Nullable Step> reader, int moves) {
        List<Step> steps = new ArrayList<>();
        Map<Trace, Map<Grid, Integer>> depths = new HashMap<>();
        boolean closed = true;
        boolean chained = false;
        boolean correct = true;
        for (int i = 0; i < spans.size() && (closed || correct); i++) {
            Step step = reader.apply(spans.get(i));
            if (step != null) {
                steps.add(step);
                Map<Grid, Integer> known = depths.computeIfAbsent(
                        step.span().trace(), trace -> new HashMap<>(Map.of(trace.input.shape(), 0)));
                int depth = known.getOrDefault(step.before().shape(), -1);
                // One move too many is a common mistake, and should not hide another.
                closed &= depth >= 0 && known.merge(step.after().shape(), depth + 1, Math::min) <= moves + 1;
                chained |= depth > 0;
                correct &= !step.isWrong();
            }
        }
        Steps guess = new Steps(kind, steps, closed && chained && movesOnTheWayDown(kind, steps));
        return guess.whole() || (correct && guess.arePlainlyMoves()) ? Optional.of(guess) : Optional.empty();
    }

    /** A recursion that only lists sequences has not moved when it first goes down, whatever its leaves do later. */
    private static boolean movesOnTheWayDown(Site.Kind kind, List<Step> steps) {
        return kind != Site.Kind.RECURSION
                || steps.stream().anyMatch(step -> step.span().ordinal() == 0 && step.changes());
    }

    /** Whether no step is wrong and some merge, which no part of a move does by chance. */
    boolean arePlainlyMoves() {
        return all.stream().noneMatch(Step::isWrong)
                && all.stream().filter(Step::mergesCorrectly).limit(3).count() == 3;
    }

    double meanLength() {
        return all.stream()
                .mapToInt(step -> step.span().to() - step.span().from())
                .average()
                .orElse(0);
    }

    /** Of the steps that change a legal board, the part that is correct. */
    double correctShare() {
        double correct =
                all.stream().filter(step -> step.changes() && step.isCorrect()).count();
        return correct
                / Math.max(1, correct + all.stream().filter(Step::isWrong).count());
    }
}

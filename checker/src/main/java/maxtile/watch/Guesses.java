package maxtile.watch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tries every section of some traces with every pair of variables, and keeps the readings that are whole or sound. */
final class Guesses {
    /** In a stack of grids, the board before may lie below the one that changed, above it, or in the same place. */
    private static final List<Integer> STACK_SHIFTS = List.of(-1, 0, 1);

    private static final String STACKED = "[]";

    /** What a section does with a variable shows in its first so many passes, if ever. */
    private static final int PASSES_TO_SHOW = 400;

    private Guesses() {}

    static List<Reading> of(List<Trace> traces, int moves) {
        List<Reading> readings = new ArrayList<>();
        for (Section section : Section.allIn(traces)) {
            Set<String> names = variables(section);
            for (String result : names) {
                Predicate<Span> counts =
                        section.kind() == Section.Kind.CALL ? ofChangers(section.spans(), result) : span -> true;
                for (String source : section.kind() == Section.Kind.RECURSION ? Set.of(result) : names) {
                    for (int shift : source.endsWith(STACKED) && source.equals(result) ? STACK_SHIFTS : List.of(0)) {
                        follow(section, span -> counts.test(span) ? step(span, source, result, shift) : null, moves)
                                .filter(reading -> source.equals(result) || writes(reading, result))
                                .ifPresent(readings::add);
                    }
                }
            }
        }
        return readings;
    }

    /** A variable that mostly stays as it was holds an earlier move's result, and not this section's. */
    private static boolean writes(Reading reading, String result) {
        List<Span> spans =
                reading.steps.stream().filter(Step::changes).map(Step::span).toList();
        return 2
                        * spans.stream()
                                .filter(span -> {
                                    String name = resolve(span, result, 0);
                                    return span.trace().grid(span.from(), name)
                                            != span.trace().grid(span.to(), name);
                                })
                                .count()
                > spans.size();
    }

    private static Set<String> variables(Section section) {
        Set<Map<String, Integer>> asked = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<String> names = new LinkedHashSet<>();
        for (Span span : section.spans()) {
            Map<String, Integer> variables = span.trace().variables(span.to());
            if (asked.add(variables)) {
                variables
                        .keySet()
                        .forEach(name -> names.add(
                                name.endsWith("]") ? name.substring(0, name.lastIndexOf('[')) + STACKED : name));
            }
        }
        return names;
    }

    /** Leaves out the calls of functions that never make a new board there: they copy, turn or score. */
    private static Predicate<Span> ofChangers(List<Span> calls, String result) {
        Set<String> changers = new HashSet<>();
        Map<Trace, Map<String, Integer>> looks = new HashMap<>();
        for (Span span : calls) {
            Trace trace = span.trace();
            String function = trace.call(span.to()).function;
            if (changers.contains(function)
                    || looks.computeIfAbsent(trace, same -> new HashMap<>()).merge(function, 1, Integer::sum)
                            > PASSES_TO_SHOW) {
                continue;
            }
            Grid made = trace.grid(span.to(), resolve(span, result, 0));
            if (made != null
                    && made != trace.grid(span.from(), result)
                    && trace.grids(span.from()).stream().noneMatch(held -> held.shape() == made.shape())) {
                changers.add(function);
            }
        }
        return span -> changers.contains(span.trace().call(span.to()).function);
    }

    private static @Nullable Step step(Span span, String source, String result, int shift) {
        Grid after = span.trace().grid(span.to(), resolve(span, result, 0));
        String variable = after == null ? source : resolve(span, source, shift);
        Grid before = after == null ? null : span.trace().grid(span.origin(), variable);
        return before == null || after == null ? null : new Step(span, variable, before, after);
    }

    /** Of a stack of grids, names the one that changed in the span, or its neighbour. */
    private static String resolve(Span span, String name, int shift) {
        if (name.endsWith(STACKED)) {
            String base = name.substring(0, name.length() - 1);
            Trace trace = span.trace();
            for (String variable : trace.variables(span.to()).keySet()) {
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

    private static Optional<Reading> follow(Section section, Function<Span, @Nullable Step> reader, int moves) {
        List<Step> steps = new ArrayList<>();
        Map<Trace, Map<Grid, Integer>> depths = new HashMap<>();
        boolean closed = true;
        boolean chained = false;
        boolean correct = true;
        boolean changes = false;
        int passes = 0;
        for (Span span : section.spans()) {
            Step step = reader.apply(span);
            if (step != null) {
                steps.add(step);
                Map<Grid, Integer> known =
                        depths.computeIfAbsent(span.trace(), trace -> new HashMap<>(Map.of(trace.input.shape(), 0)));
                int depth = known.getOrDefault(step.before().shape(), -1);
                // One move too many is a common mistake, and should not hide another.
                closed &= depth >= 0 && known.merge(step.after().shape(), depth + 1, Math::min) <= moves + 1;
                chained |= depth > 0;
                correct &= !step.isWrong();
                changes |= step.changes();
            }
            if ((!closed && !correct) || (!changes && ++passes > PASSES_TO_SHOW)) {
                return Optional.empty();
            }
        }
        return Optional.of(new Reading(
                        section.kind(), steps, closed && chained && branches(steps) && moves(section.kind(), steps)))
                .filter(reading -> reading.isWhole || reading.isSound);
    }

    /** A reading that sees one direction alone may be closed too. */
    private static boolean branches(List<Step> steps) {
        Map<Grid, Grid> firstResults = new HashMap<>();
        return steps.stream()
                .filter(Step::changes)
                .anyMatch(step -> firstResults.computeIfAbsent(
                                step.before().shape(), board -> step.after().shape())
                        != step.after().shape());
    }

    /**
     * A recursion that only lists sequences has not moved when it first goes down, whatever its leaves do later. A
     * loop that turns a board row by row is closed too, but never merges and slides as a move does.
     */
    private static boolean moves(Section.Kind kind, List<Step> steps) {
        return switch (kind) {
            case RECURSION -> steps.stream().anyMatch(step -> step.span().ordinal() == 0 && step.changes());
            case LOOP -> steps.stream().anyMatch(Step::mergesAndSlides);
            case CALL -> true;
        };
    }
}

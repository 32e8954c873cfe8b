package maxtile.watch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A place in a program's structure where moves may be played, with every time that the program passed through it. */
record Section(Kind kind, List<Span> spans) {
    enum Kind {
        /** From a call's start to its return. */
        CALL,
        /** From a search function's start to its start one level down. */
        RECURSION,
        /** One pass of a loop. */
        LOOP
    }

    /** Every section in the traces. */
    static List<Section> allIn(List<Trace> traces) {
        Finder finder = new Finder();
        traces.forEach(finder::noteRecursiveFunctions);
        for (Trace trace : traces) {
            finder.addCalls(trace);
            finder.addLoops(trace);
        }
        return List.copyOf(finder.sections.values());
    }

    private static final class Finder {
        /** No search is deeper. A call stack that is has run away. */
        private static final int DEEPEST_SEARCH = 64;

        private final Map<String, Section> sections = new LinkedHashMap<>();
        private final Set<String> recursive = new HashSet<>();

        private void add(Kind kind, String name, Span span) {
            sections.computeIfAbsent(kind + name, key -> new Section(kind, new ArrayList<>()))
                    .spans()
                    .add(span);
        }

        private void noteRecursiveFunctions(Trace trace) {
            for (Call call : trace.calls) {
                if (ancestor(call, call.function::equals) != null) {
                    recursive.add(call.function);
                }
            }
        }

        private static @Nullable Call ancestor(Call call, Predicate<String> function) {
            Call above = call.depth > DEEPEST_SEARCH ? null : call.caller;
            while (above != null && !function.test(above.function)) {
                above = above.caller;
            }
            return above;
        }

        private void addCalls(Trace trace) {
            Map<Call, List<Call>> children = new HashMap<>();
            Map<Call, List<Call>> childrenInRing = new HashMap<>();
            Map<List<Object>, Integer> counts = new HashMap<>();
            for (Call call : trace.calls) {
                if (recursive.contains(call.function)) {
                    addRecursion(trace, call.function, ancestor(call, call.function::equals), call, children);
                    // Some programs have a function for each direction, and each calls all four.
                    addRecursion(trace, "", ancestor(call, recursive::contains), call, childrenInRing);
                }
            }
            for (Call call : trace.calls) {
                // A move may call itself too, as when up is left on a transposed board. Only a search branches.
                if (call.end >= 0
                        && call.caller != null
                        && childrenInRing.getOrDefault(call, List.of()).size() < Grid.DIRECTIONS.size()
                        && (!recursive.contains(call.function) || ancestor(call, call.function::equals) == null)) {
                    int ordinal = counts.merge(List.of(call.caller, call.function), 1, Integer::sum) - 1;
                    Span span = new Span(trace, call.start, call.start, call.end, ordinal);
                    add(Kind.CALL, " of " + call.function, span);
                    // Four functions may each play one direction.
                    add(Kind.CALL, " from " + call.caller.function, span);
                }
            }
        }

        private void addRecursion(
                Trace trace, String name, @Nullable Call parent, Call child, Map<Call, List<Call>> children) {
            if (parent != null) {
                List<Call> elder = children.computeIfAbsent(parent, key -> new ArrayList<>());
                int from = elder.isEmpty() ? parent.start : Math.max(parent.start, elder.get(elder.size() - 1).end);
                add(Kind.RECURSION, name, new Span(trace, parent.start, from, child.start, elder.size()));
                elder.add(child);
            }
        }

        /** A pass runs from a line to that line again, with no earlier line of its function and no search between. */
        private void addLoops(Trace trace) {
            Map<Call, Deque<Visit>> open = new HashMap<>();
            int lastSearch = -1;
            for (int event = 0; event < trace.length(); event++) {
                Call call = trace.call(event);
                int line = trace.line(event);
                if (line == 0) {
                    lastSearch = recursive.contains(call.function) ? event : lastSearch;
                    open.remove(call);
                    continue;
                }
                Deque<Visit> visits = open.computeIfAbsent(call, key -> new ArrayDeque<>());
                while (!visits.isEmpty() && visits.getLast().line() > line) {
                    visits.removeLast();
                }
                Visit last = !visits.isEmpty() && visits.getLast().line() == line ? visits.removeLast() : null;
                boolean passed = last != null && event > last.event() + 1;
                if (last != null && passed && lastSearch < last.event()) {
                    add(
                            Kind.LOOP,
                            call.function + " " + line,
                            new Span(trace, last.event(), last.event(), event, last.passes()));
                }
                visits.addLast(new Visit(line, event, last == null ? 0 : last.passes() + (passed ? 1 : 0)));
            }
        }
    }

    private record Visit(int line, int event, int passes) {}
}

package maxtile.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import maxtile.source.Code;
import maxtile.source.Statement;

/** Takes in more of a program around a block, since a nest of loops may be only one part of its move. */
record Widening(Code code, Idioms idioms) {
    /** From a bare merge that is two loops, the steps beside them, and a call. */
    private static final int MOST_STEPS = 4;

    /** Those cores, and then ever wider ones. With none, it starts from the merges. */
    Stream<List<List<Statement>>> from(List<List<Statement>> first) {
        List<List<List<Statement>>> readings = new ArrayList<>(List.of(first));
        List<List<Statement>> cores =
                first.isEmpty() ? idioms.merges().stream().map(List::of).toList() : first;
        while (readings.size() <= MOST_STEPS) {
            cores = cores.stream().flatMap(this::of).distinct().toList();
            readings.add(cores);
        }
        return readings.stream();
    }

    /** With the steps beside it, or else the loop around it, or else each call of it. It stops at the search. */
    private Stream<List<Statement>> of(List<Statement> core) {
        List<Statement> run = withNeighbours(core);
        Statement parent = Objects.requireNonNull(core.get(0).parent);
        if (!run.equals(core) || idioms.recurses(parent) || idioms.countsMoves(parent)) {
            return Stream.of(run);
        }
        return switch (parent.kind) {
            case COMPOUND ->
                parent.isLoop()
                        ? Stream.of(List.of(parent))
                        : of(parent.chainStart().chain());
            case FUNCTION ->
                code.calls().to(parent).stream().allMatch(this::mayJoin)
                        ? code.calls().to(parent).stream().map(call -> withNeighbours(List.of(call)))
                        : Stream.of(core);
            default -> Stream.of(core);
        };
    }

    private List<Statement> withNeighbours(List<Statement> core) {
        List<Statement> siblings = core.get(0).siblings();
        int first = furthest(siblings, siblings.indexOf(core.get(0)), -1);
        int last = furthest(siblings, siblings.indexOf(core.get(core.size() - 1)), 1);
        return List.copyOf(siblings.subList(
                siblings.indexOf(siblings.get(first).chainStart()),
                last + siblings.get(last).chain().size()));
    }

    /** The last on that side which stores cells, before any that cannot be a part of a move. */
    private int furthest(List<Statement> siblings, int from, int step) {
        int furthest = from;
        for (int at = from + step; at >= 0 && at < siblings.size() && mayJoin(siblings.get(at)); at += step) {
            furthest = idioms.worksOnCells(siblings.get(at)) ? at : furthest;
        }
        return furthest;
    }

    private boolean mayJoin(Statement step) {
        return code.runs(step) && !idioms.recurses(step) && !code.tokens.has(step.range(), "return");
    }
}

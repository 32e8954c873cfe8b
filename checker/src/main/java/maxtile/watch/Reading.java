package maxtile.watch;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One way to read a program's moves: in one section, the steps from what one variable held before to what one held
 * after.
 *
 * <p>Most readings are half a move, several moves or nonsense. One is <i>whole</i> only if each step starts from the
 * input or from an earlier step's result, some results are started from, some board has several results, and no board
 * is more steps from the input than the program has moves. One is <i>sound</i> if no step is wrong and some both
 * merge and slide, which no part of a move does.
 */
final class Reading {
    final Section.Kind kind;
    final List<Step> steps;
    final boolean isWhole;
    final boolean isSound;

    /** Of the steps that change a legal board. */
    final double correctShare;

    /** Whether no correct step leaves the board turned. */
    final boolean endsUpright;

    /** Whether the board is not turned between steps either, so that a direction in a step is the player's. */
    final boolean staysUpright;

    private final Map<Trace, TreeMap<Integer, Step>> byStart = new HashMap<>();

    Reading(Section.Kind kind, List<Step> steps, boolean isWhole) {
        this.kind = kind;
        this.steps = steps;
        this.isWhole = isWhole;
        isSound = steps.stream().noneMatch(Step::isWrong) && steps.stream().anyMatch(Step::mergesAndSlides);
        double correct = steps.stream()
                .filter(step -> step.changes() && step.isCorrect())
                .count();
        correctShare = correct
                / Math.max(1, correct + steps.stream().filter(Step::isWrong).count());
        endsUpright = steps.stream()
                .filter(step -> step.changes() && step.isCorrect())
                .allMatch(step ->
                        Grid.DIRECTIONS.stream().anyMatch(move -> step.before().move(move) == step.after()));
        boolean upright = endsUpright;
        Set<Grid> made = new HashSet<>();
        for (Step step : steps) {
            upright &= step.before() == step.span().trace().input || made.contains(step.before());
            made.add(step.after());
            byStart.computeIfAbsent(step.span().trace(), trace -> new TreeMap<>())
                    .put(step.span().from(), step);
        }
        staysUpright = upright;
    }

    List<Step> in(Trace trace) {
        return steps.stream().filter(step -> step.span().trace() == trace).toList();
    }

    Stream<Step> within(Span span) {
        return byStart.getOrDefault(span.trace(), new TreeMap<>()).subMap(span.from(), span.to() + 1).values().stream()
                .filter(step -> span.contains(step.span()));
    }

    /** The step that a span is a lesser part of. */
    Optional<Step> around(Span span) {
        return Optional.ofNullable(
                        byStart.getOrDefault(span.trace(), new TreeMap<>()).floorEntry(span.from()))
                .map(Map.Entry::getValue)
                .filter(step -> step.span().contains(span) && !span.contains(step.span()));
    }
}

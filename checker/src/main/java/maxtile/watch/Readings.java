package maxtile.watch;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides which readings of some traces are the program's moves. */
final class Readings {
    /** Those in which every step is a correct move. */
    final List<Reading> sound;

    /** Those that are whole moves, of which some are wrong. The best for showing a step comes first. */
    final List<Reading> faulty;

    private final Map<Trace, List<Step>> movesByTrace = new HashMap<>();

    Readings(List<Trace> traces, int moves) {
        List<Reading> all = Guesses.of(traces, moves);
        sound = all.stream().filter(reading -> reading.isSound).toList();
        faulty = all.stream()
                .filter(reading -> reading.isWhole && reading.steps.stream().anyMatch(Step::isWrong))
                .filter(reading -> all.stream()
                        .noneMatch(other ->
                                isPartOf(reading, other) || spansSeveral(reading, other) || isStale(reading, other)))
                .sorted(Comparator.comparing((Reading reading) -> reading.kind == Section.Kind.RECURSION)
                        .thenComparing(reading -> !reading.staysUpright)
                        .thenComparing(reading -> !reading.endsUpright)
                        .thenComparing(reading -> reading.kind))
                .toList();
    }

    /**
     * A wrong step inside a correct move is only a part of one. Where one reading's steps hold several of another's,
     * the moves are those that are more often correct.
     */
    private static boolean isPartOf(Reading part, Reading other) {
        return (other.isWhole || other.kind == Section.Kind.CALL)
                && other.correctShare >= part.correctShare
                && part.steps.stream()
                        .filter(Step::isWrong)
                        .flatMap(wrong -> other.around(wrong.span()).stream())
                        .anyMatch(outer -> other.isSound ? outer.changes() : holdsSeveral(outer, part));
    }

    /** As a call starts, its backup still holds another call's board. The board itself is moved rightly more often. */
    private static boolean isStale(Reading reading, Reading other) {
        return reading.kind == Section.Kind.RECURSION
                && other.kind == reading.kind
                && other.isWhole
                && other.correctShare > reading.correctShare;
    }

    private static boolean spansSeveral(Reading wide, Reading other) {
        return other.correctShare > wide.correctShare
                && wide.steps.stream().anyMatch(step -> step.isWrong() && holdsSeveral(step, other));
    }

    private static boolean holdsSeveral(Step step, Reading reading) {
        return reading.within(step.span()).filter(Step::changes).limit(2).count() == 2;
    }

    /** The correct move within a step that made its result, if there is one. */
    Optional<Step> soundMoveIn(Step step) {
        return sound.stream()
                .flatMap(reading -> reading.within(step.span()))
                .filter(move -> move.after().shape() == step.after().shape())
                .min(Comparator.comparing(move -> !move.changes()));
    }

    /** Every step of a trace that is surely a whole move. */
    List<Step> movesIn(Trace trace) {
        return movesByTrace.computeIfAbsent(
                trace,
                same -> Stream.concat(sound.stream(), faulty.stream().limit(1))
                        .flatMap(reading -> reading.in(trace).stream())
                        .toList());
    }
}

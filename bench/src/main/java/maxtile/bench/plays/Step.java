package maxtile.bench.plays;

import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One move of a play, with those before it. The first has the number 1. */
record Step(@Nullable Step previous, Position start, Position from, int direction, int number) {
    static Step first(Position start, int direction) {
        return new Step(null, start, start, direction, 1);
    }

    Step then(int next) {
        return new Step(this, start, to(), next, number + 1);
    }

    Position to() {
        return from.move(direction);
    }

    int merges() {
        return from.merges(direction);
    }

    boolean isDry() {
        return merges() == 0;
    }

    boolean grows() {
        return to().largest > from.largest;
    }

    boolean isVertical() {
        return direction < 2;
    }

    boolean repeats() {
        return previous != null && previous.direction == direction;
    }

    boolean reverses() {
        return previous != null && previous.direction == (direction ^ 1);
    }

    boolean turns() {
        return previous != null && previous.isVertical() != isVertical();
    }

    /** Whether it goes the way of the move before last. */
    boolean returns() {
        return previous != null && previous.previous != null && previous.previous.direction == direction;
    }

    /** How many of the other moves from here look better by that measure. */
    int betterMoves(ToIntFunction<Position> look) {
        int better = 0;
        for (int other = 0; other < Position.DIRECTIONS.size(); other++) {
            better += look.applyAsInt(from.move(other)) > look.applyAsInt(to()) ? 1 : 0;
        }
        return better;
    }

    /** By how many doublings it trails the best play of its length. */
    int lag() {
        return start.best(number) - to().largest;
    }

    /** How many moves so far were of that kind. */
    int count(Predicate<Step> kind) {
        return (kind.test(this) ? 1 : 0) + (previous == null ? 0 : previous.count(kind));
    }

    /** How many moves running, up to this one, were. */
    int run(Predicate<Step> kind) {
        return kind.test(this) ? 1 + (previous == null ? 0 : previous.run(kind)) : 0;
    }
}

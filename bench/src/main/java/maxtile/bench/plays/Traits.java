package maxtile.bench.plays;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a play can look, each with a number. A board needs a trait if every play that wins it has that
 * trait, and it then catches any search that leaves such plays out.
 */
final class Traits {
    /** What one move can be like. Traits put these side by side, in a row, at a depth, and in runs and counts. */
    private static final List<Predicate<Step>> KINDS = List.of(
            Step::isDry,
            step -> !step.isDry(),
            Step::grows,
            step -> !step.grows(),
            Step::isVertical,
            Step::repeats,
            Step::reverses,
            Step::turns,
            Step::returns,
            step -> step.previous() != null && !step.turns(),
            step -> step.betterMoves(board -> -board.tiles) > 0,
            step -> step.from().mostMerges() == 0,
            step -> !step.isVertical(),
            step -> step.direction() == 0,
            step -> step.direction() == 1,
            step -> step.direction() == 2,
            step -> step.direction() == 3,
            step -> step.merges() < 2,
            step -> step.betterMoves(board -> board.largest) > 0,
            step -> step.betterMoves(board -> board.points) > 0,
            step -> step.betterMoves(board -> board.best(1)) > 0,
            step -> step.betterMoves(board -> board.best(2)) > 0,
            step -> step.betterMoves(Position::mostMerges) > 1,
            step -> step.lag() > 0,
            step -> step.lag() > 1,
            step -> !step.grows() && step.to().placesOfLargest() != step.from().placesOfLargest(),
            step -> step.to().placesOfLargest() == step.from().placesOfLargest());

    /** Only so many of the kinds are taken three at a time. */
    private static final int BASIC_KINDS = 12;

    /** The first kinds of each pair of opposites, whose whole patterns are traits. */
    private static final int[] PATTERNED_KINDS = {0, 2, 4};

    private static final int LONGEST_PATTERN = 5;

    /** A board that can be won in more ways than this needs little that others do not. */
    private static final int MOST_PLAYS = 200;

    private final int moves;
    private final Position start;
    private final boolean[] facts;
    private @Nullable BitSet shared;
    private int plays;

    private BitSet traits = new BitSet();
    private int number;

    private Traits(Position start, int moves) {
        this.start = start;
        this.moves = moves;
        facts = factsOf(start, start.best(moves) - start.largest);
    }

    /** The numbers of those that the board needs. */
    static int[] neededBy(Position start, int moves) {
        Traits all = new Traits(start, moves);
        for (int direction = 0; direction < 4 && start.best(moves) > start.largest; direction++) {
            all.follow(Step.first(start, direction));
        }
        return all.shared == null || all.plays > MOST_PLAYS
                ? new int[0]
                : all.shared.stream().toArray();
    }

    /** What a search may go by before it starts, each as a ladder of thresholds. */
    private static boolean[] factsOf(Position start, int doublings) {
        int kinds = (int) IntStream.range(0, start.size * start.size)
                .map(start::at)
                .filter(tile -> tile > 0)
                .distinct()
                .count();
        int[] measures = {
            start.size,
            start.tiles,
            start.size * start.size - start.tiles,
            kinds,
            start.largest,
            doublings,
            Integer.bitCount(start.placesOfLargest()),
            start.mostMerges()
        };
        int rungs = 10;
        boolean[] facts = new boolean[2 * rungs * measures.length];
        for (int i = 0; i < facts.length; i += 2) {
            facts[i] = measures[i / 2 / rungs] <= i / 2 % rungs;
            facts[i + 1] = !facts[i];
        }
        return facts;
    }

    private void follow(Step step) {
        int answer = start.best(moves);
        if (step.to() == step.from() || plays > MOST_PLAYS || step.to().best(moves - step.number()) < answer) {
            return;
        }
        if (step.to().largest < answer) {
            IntStream.range(0, 4).forEach(direction -> follow(step.then(direction)));
            return;
        }
        plays++;
        describe(step);
        if (shared != null) {
            traits.and(shared);
        }
        shared = traits;
    }

    /** Each kind becomes a mask with a bit for each move, the first lowest. */
    private void describe(Step last) {
        traits = new BitSet();
        number = 0;
        int[] masks = new int[KINDS.size()];
        for (Step step = last; step != null; step = step.previous()) {
            for (int kind = 0; kind < masks.length; kind++) {
                masks[kind] |= KINDS.get(kind).test(step) ? 1 << (step.number() - 1) : 0;
            }
        }
        for (int one = 0; one < masks.length; one++) {
            for (int other = 0; other < masks.length; other++) {
                notePlaces(masks[one] & (masks[other] >> 1));
                if (one <= other) {
                    notePlaces(masks[one] & masks[other]);
                    noteAmounts(masks[one] & masks[other]);
                }
            }
        }
        noteTriples(masks);
        noteWholePlay(masks, last.number());
    }

    private void noteTriples(int[] masks) {
        for (int triple = 0; triple < BASIC_KINDS * BASIC_KINDS * BASIC_KINDS; triple++) {
            int one = masks[triple % BASIC_KINDS];
            int two = masks[triple / BASIC_KINDS % BASIC_KINDS];
            int three = masks[triple / BASIC_KINDS / BASIC_KINDS];
            note((one & (two >> 1) & (three >> 2)) != 0);
            note((one & ((two & three) >> 1)) != 0);
        }
    }

    private void noteWholePlay(int[] masks, int length) {
        for (int kind : PATTERNED_KINDS) {
            // The highest bit of a code says how long its pattern is.
            for (int code = 2; code < 2 << LONGEST_PATTERN; code++) {
                int end = Integer.highestOneBit(code);
                note(end <= 1 << length && (masks[kind] & (end - 1)) == code - end);
            }
        }
        for (boolean fact : facts) {
            noteAmount(fact ? length : 0);
            noteAmount(fact ? Integer.bitCount(masks[0]) : 0);
            noteAmount(fact ? Integer.numberOfTrailingZeros(~masks[0]) : 0);
            noteAmount(fact ? Integer.numberOfTrailingZeros(~masks[3]) : 0);
        }
    }

    private void notePlaces(int mask) {
        note(mask != 0);
        for (int depth = 0; depth < moves; depth++) {
            note((mask & (1 << depth)) != 0);
        }
    }

    private void noteAmounts(int mask) {
        int longestRun = 0;
        for (int rest = mask; rest != 0; rest &= rest >> 1) {
            longestRun++;
        }
        noteAmount(Integer.bitCount(mask));
        noteAmount(longestRun);
        noteAmount(Integer.numberOfTrailingZeros(~mask));
    }

    private void noteAmount(int amount) {
        traits.set(number, number + amount);
        number += moves;
    }

    private void note(boolean holds) {
        if (holds) {
            traits.set(number);
        }
        number++;
    }
}

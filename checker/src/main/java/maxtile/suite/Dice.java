package maxtile.suite;

import java.util.Random;

/**
 * Seeded chance that is the same on every target. Class libraries agree on a generator's raw numbers, but not on how
 * they bring them into a range.
 */
final class Dice {
    private static final double INT_RANGE = 1L << Integer.SIZE;

    private final Random random;

    Dice(long seed) {
        random = new Random(seed);
    }

    /** From 0 up to, but not including, 1. */
    double nextDouble() {
        return (random.nextInt() & 0xFFFFFFFFL) / INT_RANGE;
    }

    int nextInt(int bound) {
        return (int) (nextDouble() * bound);
    }
}

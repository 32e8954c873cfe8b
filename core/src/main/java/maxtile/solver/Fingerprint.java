package maxtile.solver;

/** A 128-bit hash of a position's lines and turns, as two halves with no state in common. Reused, like positions. */
final class Fingerprint {
    // Any odd constants with well-mixed bits would do. These are the fractional bits of √2, √3, √5 and √7, made odd.
    private static final long HIGH_SEED = 0x6A09E667F3BCC909L;
    private static final long HIGH_FACTOR = 0xBB67AE8584CAA73BL;
    private static final long LOW_SEED = 0x3C6EF372FE94F82BL;
    private static final long LOW_FACTOR = 0xA54FF53A5F1D36F1L;

    long high;
    long low;

    void take(Position position) {
        long[] words = position.lines.words;
        int stride = position.lines.stride;
        int kind = position.walls << Turn.BITS | position.turns;
        long first = mix(HIGH_SEED + kind, HIGH_FACTOR);
        long second = mix(LOW_SEED + kind, LOW_FACTOR);
        for (int line = 0; line < position.lines.count; line++) {
            int at = line;
            // No rank uses a word's top bit, so it can mark where a line begins.
            long word = words[at] | Long.MIN_VALUE;
            do {
                first = mix(first ^ word, HIGH_FACTOR);
                second = mix(second + word, LOW_FACTOR);
                at += stride;
                word = words[at];
            } while (word != 0);
        }
        high = mix(first, LOW_FACTOR);
        low = mix(second, HIGH_FACTOR);
        // A product's low bits are its weakest, and the table looks at them first.
        high ^= high >>> 32;
        low ^= low >>> 32;
    }

    /** A bijection in which each bit of the value reaches every bit of the result: two rounds of multiply-xorshift. */
    private static long mix(long value, long factor) {
        long mixed = (value ^ value >>> 32) * factor;
        return (mixed ^ mixed >>> 29) * factor;
    }
}

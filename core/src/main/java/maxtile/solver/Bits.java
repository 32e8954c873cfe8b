package maxtile.solver;

/** What a processor does in one instruction. The native build brings its own, which calls on the C compiler's. */
final class Bits {
    private Bits() {}

    static int count(long word) {
        return Long.bitCount(word);
    }

    static int leadingZeros(long word) {
        return Long.numberOfLeadingZeros(word);
    }

    static int trailingZeros(long word) {
        return Long.numberOfTrailingZeros(word);
    }

    static long reverseBytes(long word) {
        return Long.reverseBytes(word);
    }
}

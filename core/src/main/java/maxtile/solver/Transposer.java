package maxtile.solver;

/** Turns lines that rest against a wall into the lines that cross them, 64 tiles at a time. */
final class Transposer {
    private static final long LOW_HALF = 0x00000000FFFFFFFFL;
    private static final long LOW_QUARTERS = 0x0000FFFF0000FFFFL;
    private static final long LOW_BYTES = 0x00FF00FF00FF00FFL;

    private final Lines reversed;

    /** For each line, the length of the longest from there on. */
    private final int[] reach;

    Transposer(int size) {
        reversed = new Lines(size);
        reach = new int[reversed.stride];
    }

    /**
     * Makes line j of {@code into} from the j-th tile of each line of {@code from}, counted from the wall. The new
     * lengths are left for {@link Merger#merge} to measure.
     *
     * @return whether there were gaps to close, which a line that is shorter than a later one leaves
     */
    boolean transpose(Lines from, boolean wallAtTail, Lines into) {
        long[] source = wallAtTail ? reverse(from) : from.words;
        long shortLines = measureReach(from);
        into.clear();
        into.count = reach[0];
        int line = 0;
        int index = 0;
        while (line < from.count) {
            transposeBlock(source, from.wordOf(line, index), into.words, into.wordOf(index, line));
            index += Lines.TILES_PER_WORD;
            if (index >= reach[line]) {
                line += Lines.TILES_PER_WORD;
                index = 0;
            }
        }
        closeGaps(from, shortLines, into);
        return shortLines != 0;
    }

    /** Returns a bit for each line that is shorter than a later one. */
    private long measureReach(Lines from) {
        long shortLines = 0;
        int longest = 0;
        for (int line = from.count - 1; line >= 0; line--) {
            int length = from.lengths[line];
            shortLines = shortLines << 1 | (length - longest) >>> 31;
            longest = Math.max(longest, length);
            reach[line] = longest;
        }
        return shortLines;
    }

    /** Works from the last gap to the first, so that closing one does not move the others. */
    private void closeGaps(Lines from, long shortLines, Lines into) {
        for (long left = shortLines; left != 0; ) {
            int line = 63 - Bits.leadingZeros(left);
            left ^= 1L << line;
            for (int crossing = from.lengths[line]; crossing < reach[line]; crossing++) {
                into.remove(crossing, line);
            }
        }
    }

    private long[] reverse(Lines from) {
        reversed.clear();
        long[] source = from.words;
        long[] target = reversed.words;
        int stride = from.stride;
        for (int line = 0; line < from.count; line++) {
            int last = from.lengths[line] - 1;
            int padding = ~last << 3 & 56;
            int read = from.wordOf(line, last);
            int write = line;
            long word = source[read];
            while (read != line) {
                read -= stride;
                long earlier = source[read];
                // Two shifts, because one of 64 would wrap to none.
                target[write] = Bits.reverseBytes(word << padding | earlier >>> 1 >>> (63 - padding));
                write += stride;
                word = earlier;
            }
            target[write] = Bits.reverseBytes(word << padding);
        }
        return target;
    }

    /** Swaps the two off-diagonal 4×4 squares, then the 2×2 squares within each, then the single tiles. */
    private static void transposeBlock(long[] source, int from, long[] target, int to) {
        long w0 = source[from];
        long w1 = source[from + 1];
        long w2 = source[from + 2];
        long w3 = source[from + 3];
        long w4 = source[from + 4];
        long w5 = source[from + 5];
        long w6 = source[from + 6];
        long w7 = source[from + 7];
        long swap0 = (w0 >>> 32 ^ w4) & LOW_HALF;
        long swap1 = (w1 >>> 32 ^ w5) & LOW_HALF;
        long swap2 = (w2 >>> 32 ^ w6) & LOW_HALF;
        long swap3 = (w3 >>> 32 ^ w7) & LOW_HALF;
        finishFour(w0 ^ swap0 << 32, w1 ^ swap1 << 32, w2 ^ swap2 << 32, w3 ^ swap3 << 32, target, to);
        finishFour(w4 ^ swap0, w5 ^ swap1, w6 ^ swap2, w7 ^ swap3, target, to + 4);
    }

    private static void finishFour(long w0, long w1, long w2, long w3, long[] target, int to) {
        long swap0 = (w0 >>> 16 ^ w2) & LOW_QUARTERS;
        long swap1 = (w1 >>> 16 ^ w3) & LOW_QUARTERS;
        finishTwo(w0 ^ swap0 << 16, w1 ^ swap1 << 16, target, to);
        finishTwo(w2 ^ swap0, w3 ^ swap1, target, to + 2);
    }

    private static void finishTwo(long w0, long w1, long[] target, int to) {
        long swap = (w0 >>> 8 ^ w1) & LOW_BYTES;
        target[to] = w0 ^ swap << 8;
        target[to + 1] = w1 ^ swap;
    }
}

package maxtile.solver;

import maxtile.board.Board;

/**
 * A board as the search sees it: its rows, or its columns, with the gaps closed and the empty ones dropped. Neither
 * gaps nor empty lines affect a later move along the lines. A line runs from its head to its tail.
 *
 * <p>A tile is one byte, its {@link Rank}, and a word holds eight, the one nearest the head lowest. The words for tiles
 * 0 to 7 of all the lines come first, then those for tiles 8 to 15, so any eight words in a row are an 8×8 block:
 *
 * <pre>
 *              tiles 0..7    tiles 8..15          ...  one more strip
 *   line 0     words[0]      words[stride]             0
 *   line 1     words[1]      words[stride + 1]         0
 * </pre>
 *
 * <p>Everything outside the lines is zero, so a zero word ends a line. Lines hold at most 64 tiles and there are at
 * most 64 of them, so one {@code long} has a bit for each tile of a line, or for each line. Working on the bytes of a
 * word at once is known as SWAR.
 */
final class Lines {
    static final int TILES_PER_WORD = 8;

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;
    private static final long GATHER_HIGH_BITS = 0x0002040810204081L;
    private static final long EVEN_BITS = 0x5555555555555555L;

    final int stride;
    final long[] words;
    final int[] lengths;
    int count;

    /** Makes empty lines with room for a board of the given size. */
    Lines(int size) {
        int strips = (size + TILES_PER_WORD - 1) / TILES_PER_WORD;
        stride = strips * TILES_PER_WORD;
        words = new long[(strips + 1) * stride];
        lengths = new int[stride];
    }

    /** Fills empty lines with the board's rows, heads to the left, or its columns, heads at the top. */
    void load(Board board, boolean columns) {
        for (int line = 0; line < board.size(); line++) {
            int length = 0;
            for (int cell = 0; cell < board.size(); cell++) {
                long tile = columns ? board.tile(cell, line) : board.tile(line, cell);
                if (tile != 0) {
                    add(count, length++, Rank.of(tile));
                }
            }
            if (length > 0) {
                lengths[count++] = length;
            }
        }
    }

    void clear() {
        System.arraycopy(Zeros.WORDS, 0, words, 0, words.length - stride);
    }

    void copyFrom(Lines other) {
        System.arraycopy(other.words, 0, words, 0, words.length - stride);
        System.arraycopy(other.lengths, 0, lengths, 0, other.count);
        count = other.count;
    }

    int wordOf(int line, int index) {
        return (index >>> 3) * stride + line;
    }

    /** Where a tile sits in its word. Java would wrap the shift itself, but the native build's C need not. */
    private static int shiftOf(int index) {
        return index << 3 & 63;
    }

    int rank(int line, int index) {
        return (int) (words[wordOf(line, index)] >>> shiftOf(index)) & 0xFF;
    }

    /** Raises or lowers the rank of one tile. */
    void add(int line, int index, long ranks) {
        words[wordOf(line, index)] += ranks << shiftOf(index);
    }

    /** A bit for each tile of the line that has the rank in {@code pattern}, which comes from {@link #eightOf}. */
    long find(int line, long pattern) {
        long tiles = 0;
        int index = 0;
        int at = line;
        long word = words[at];
        do {
            tiles |= matches(word, pattern) << index;
            index += TILES_PER_WORD;
            at += stride;
            word = words[at];
        } while (word != 0);
        return tiles;
    }

    /** Takes out one byte, and moves the rest of its line one step toward the head. Leaves the length alone. */
    void remove(int line, int index) {
        int at = wordOf(line, index);
        long moving = -1L << shiftOf(index);
        long word = words[at];
        long next = words[at + stride];
        words[at] = (word & ~moving) | (following(word, next) & moving);
        while (next != 0) {
            at += stride;
            word = next;
            next = words[at + stride];
            words[at] = following(word, next);
        }
    }

    /** The eight tiles that start one tile further along the line than {@code word} does. */
    static long following(long word, long next) {
        return word >>> 8 | next << 56;
    }

    static long eightOf(int rank) {
        return rank * EACH_BYTE;
    }

    /** One bit for each of the eight tiles that is the same in both words. Ranks are below 128, so nothing borrows. */
    static long matches(long word, long other) {
        return (((HIGH_BITS - (word ^ other)) & HIGH_BITS) * GATHER_HIGH_BITS) >>> 56;
    }

    /**
     * Given a bit for each tile that equals the next, keeps the bits of the pairs that merge toward the head: every
     * second bit of each run, from its lowest.
     */
    static long pairsFromHead(long equal) {
        long runStarts = equal & ~(equal << 1);
        // Adding a run's lowest bit carries through the run and clears it.
        long runsFromEvenBits = equal & ~(equal + (runStarts & EVEN_BITS));
        return equal & (runsFromEvenBits ^ ~EVEN_BITS);
    }

    /** Kept apart, because in the native build every static call to a class with an initialiser tests that it ran. */
    private static final class Zeros {
        static final long[] WORDS = new long[Board.MAX_SIZE * Board.MAX_SIZE / TILES_PER_WORD];
    }
}

package maxtile.solver;

/**
 * Merges equal neighbours toward the head, a line at a time. Few tiles merge in a move, so it compares eight at once
 * and then touches only the pairs.
 *
 * <p>Merging toward the tail gives the same lines but for runs of odd length: 2 2 2 gives 4 2 one way and 2 4 the
 * other. Those runs are noted, and {@link #flipOddRuns} makes the other result from this one.
 */
final class Merger {
    private static final int FIELDS_PER_RUN = 3;

    /** For each odd run: its line, and where its first and last tiles are after the merge. */
    private final int[] oddRuns;

    private int oddRunFields;

    Merger(int size) {
        oddRuns = new int[size * size];
    }

    /** Forgets the odd runs of the move before. */
    void begin() {
        oddRunFields = 0;
    }

    /** Merges one line and measures it. */
    void merge(Position position, int line, LiveMass bound) {
        Lines lines = position.lines;
        long[] words = lines.words;
        int at = line + lines.stride;
        long word = words[line];
        long next = words[at];
        long equalToNext = 0;
        int index = 0;
        while (next != 0) {
            equalToNext |= Lines.matches(word, Lines.following(word, next)) << index;
            index += Lines.TILES_PER_WORD;
            at += lines.stride;
            word = next;
            next = words[at];
        }
        equalToNext |= Lines.matches(word, word >>> 8) << index;
        int last = index + ((63 - Bits.leadingZeros(word)) >>> 3);
        equalToNext &= ~(-1L << last);
        lines.lengths[line] = last + 1;
        if (equalToNext != 0) {
            mergePairs(position, line, equalToNext, bound);
        }
    }

    private void mergePairs(Position position, int line, long equalToNext, LiveMass bound) {
        Lines lines = position.lines;
        long pairs = Lines.pairsFromHead(equalToNext);
        long oddRunEnds = equalToNext & ~(equalToNext >>> 1) & ~pairs;
        if (oddRunEnds != 0) {
            noteOddRuns(lines, line, equalToNext, oddRunEnds, bound);
        }
        lines.lengths[line] -= Bits.count(pairs);
        do {
            // The last pair goes first, so that the others stay where they were found.
            int index = 63 - Bits.leadingZeros(pairs);
            pairs ^= 1L << index;
            lines.remove(line, index);
            lines.add(line, index, 1);
            position.recordMerge(lines.rank(line, index));
        } while (pairs != 0);
    }

    private void noteOddRuns(Lines lines, int line, long equalToNext, long ends, LiveMass bound) {
        long pairs = Lines.pairsFromHead(equalToNext);
        for (long left = ends; left != 0; left &= left - 1) {
            int end = Bits.trailingZeros(left);
            int start = Long.SIZE - Bits.leadingZeros(~equalToNext & ~(-1L << end));
            int first = start - Bits.count(pairs & ~(-1L << start));
            oddRuns[oddRunFields] = line;
            oddRuns[oddRunFields + 1] = first;
            oddRuns[oddRunFields + 2] = first + (end - start + 1) / 2;
            oddRunFields += FIELDS_PER_RUN;
            bound.allowForOddRun(lines.rank(line, end));
        }
    }

    boolean hadOddRun() {
        return oddRunFields > 0;
    }

    /** Moves each odd run's unpaired tile from its tail end to its head end. */
    void flipOddRuns(Lines lines) {
        for (int at = 0; at < oddRunFields; at += FIELDS_PER_RUN) {
            lines.add(oddRuns[at], oddRuns[at + 1], -1);
            lines.add(oddRuns[at], oddRuns[at + 2], 1);
        }
    }
}

package maxtile.solver;

/**
 * The transposition table: the positions that some thread has claimed, each with the moves it had left.
 *
 * <p>A claim is a promise to search, not a result. That is enough, because a table serves one {@link Proof}, which
 * says "no" only when every promise has been kept. A lost entry costs a repeated search and nothing else.
 *
 * <pre>
 *   fingerprint.high   | 64 bits, stored; the lowest pick the bucket             |
 *   fingerprint.low    | 44 bits, stored      | 14 unused | 6 pick the shard     |
 *   entry              | high | the 44 bits of low, then 20 bits of moves left   |
 * </pre>
 *
 * <p>A hit agrees on 114 bits. A probe of 2^24 entries (256 MB) is thus fooled with a chance of 2^-90, and a run of
 * 2^40 probes, which takes days, with 2^-50, or under 10^-15. At 64 GB it is 2^-42, still under 10^-12. Entries are
 * read and written under their shard's lock, so none is ever torn.
 */
final class Table {
    private static final int SHARDS = 64;
    private static final long MOVES_MASK = (1 << 20) - 1;
    private static final int ENTRY_LONGS = 2;
    private static final int BUCKET_LONGS = 4 * ENTRY_LONGS;
    private static final int MOST_SHARD_LONGS = 1 << 27;

    private final Shard[] shards = new Shard[SHARDS];

    /** Makes a small table, which grows as it fills to at most the given bytes, or 4 KB if that is more. */
    Table(long bytes) {
        int mostLongs = (int) Math.min(MOST_SHARD_LONGS, bytes / Long.BYTES / SHARDS);
        for (int i = 0; i < SHARDS; i++) {
            shards[i] = new Shard(mostLongs);
        }
    }

    /** Claims a position. Returns false if it was claimed before with at least as many moves left. */
    boolean claim(Fingerprint key, int movesLeft) {
        // Only an unlimited search has more moves than the field holds, and there all visits are alike.
        long tag = (key.low & ~MOVES_MASK) | Math.min(movesLeft, MOVES_MASK);
        return shards[(int) key.low & (SHARDS - 1)].claim(key.high, tag);
    }

    private static final class Shard {
        private int mostLongs;
        private long[] entries = new long[BUCKET_LONGS];
        private int used;

        Shard(int mostLongs) {
            this.mostLongs = mostLongs;
        }

        synchronized boolean claim(long high, long tag) {
            int at = slotFor(high, tag);
            long old = entries[at + 1];
            if (holds(at, high, tag) && (old & MOVES_MASK) >= (tag & MOVES_MASK)) {
                return false;
            }
            entries[at] = high;
            entries[at + 1] = tag;
            boolean halfFull = old == 0 && ++used > entries.length / ENTRY_LONGS / 2;
            if (halfFull && entries.length * 2 <= mostLongs) {
                grow();
            }
            return true;
        }

        /** The position's own entry, or else an empty one, or else the one in its bucket with the fewest moves left. */
        private int slotFor(long high, long tag) {
            int bucket = (int) high & (entries.length - BUCKET_LONGS);
            int cheapest = bucket;
            for (int at = bucket; at < bucket + BUCKET_LONGS; at += ENTRY_LONGS) {
                if (entries[at + 1] == 0 || holds(at, high, tag)) {
                    return at;
                }
                if ((entries[at + 1] & MOVES_MASK) < (entries[cheapest + 1] & MOVES_MASK)) {
                    cheapest = at;
                }
            }
            return cheapest;
        }

        private boolean holds(int at, long high, long tag) {
            return entries[at] == high && ((entries[at + 1] ^ tag) & ~MOVES_MASK) == 0;
        }

        private void grow() {
            long[] old = entries;
            try {
                entries = new long[old.length * 2];
            } catch (OutOfMemoryError heapIsFull) {
                // The rest of the program has taken the heap, and a smaller table is only slower.
                mostLongs = old.length;
                return;
            }
            for (int from = 0; from < old.length; from += ENTRY_LONGS) {
                if (old[from + 1] != 0) {
                    int to = slotFor(old[from], old[from + 1]);
                    entries[to] = old[from];
                    entries[to + 1] = old[from + 1];
                }
            }
        }
    }
}

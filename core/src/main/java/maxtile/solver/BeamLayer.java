package maxtile.solver;

import java.util.Arrays;

/** The best-scoring positions offered at one depth of a {@link Beam}, mostly without repeats. */
final class BeamLayer {
    private final int size;
    private final Position[] positions;

    /** For each position, its parent's index in the layer before, then its step in the low byte. */
    private final int[] links;

    /** Indexes of positions, as a binary heap with the lowest score on top. */
    private final int[] heap;

    /** Recent fingerprints. A clash here can only make the beam play worse, so 64 bits are plenty. */
    private final long[] seen;

    private final Fingerprint fingerprint = new Fingerprint();
    private int count;

    BeamLayer(int size, int width) {
        this.size = size;
        positions = new Position[width];
        links = new int[width];
        heap = new int[width];
        seen = new long[Integer.highestOneBit(width) * 8];
    }

    static int parentOf(int link) {
        return link >>> Byte.SIZE;
    }

    static byte stepOf(int link) {
        return (byte) link;
    }

    int count() {
        return count;
    }

    Position get(int index) {
        return positions[index];
    }

    int[] links() {
        return Arrays.copyOf(links, count);
    }

    void clear() {
        count = 0;
        Arrays.fill(seen, 0);
    }

    /** Keeps a copy of the position if it is among the best so far. */
    void offer(Position position, int parentIndex) {
        boolean full = count == heap.length;
        if ((full && position.score <= scoreAt(0)) || isRepeat(position)) {
            return;
        }
        int index = full ? heap[0] : count++;
        if (positions[index] == null) {
            positions[index] = new Position(size);
        }
        positions[index].copyFrom(position);
        links[index] = parentIndex << Byte.SIZE | position.step;
        heap[full ? sink(position.score) : rise(position.score)] = index;
    }

    private boolean isRepeat(Position position) {
        fingerprint.take(position);
        int slot = (int) fingerprint.low & (seen.length - 1);
        boolean repeat = seen[slot] == fingerprint.high;
        seen[slot] = fingerprint.high;
        return repeat;
    }

    /** Sift-up: opens the place in the heap for a score that is added at the end. */
    private int rise(double score) {
        int place = count - 1;
        while (place > 0 && scoreAt((place - 1) / 2) > score) {
            heap[place] = heap[(place - 1) / 2];
            place = (place - 1) / 2;
        }
        return place;
    }

    /** Sift-down: opens the place in the heap for a score that replaces the lowest. */
    private int sink(double score) {
        int place = 0;
        for (int child = 1; child < count; child = 2 * place + 1) {
            int lower = child + 1 < count && scoreAt(child + 1) < scoreAt(child) ? child + 1 : child;
            if (scoreAt(lower) >= score) {
                break;
            }
            heap[place] = heap[lower];
            place = lower;
        }
        return place;
    }

    private double scoreAt(int place) {
        return positions[heap[place]].score;
    }
}

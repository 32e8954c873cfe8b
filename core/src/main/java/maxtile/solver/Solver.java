package maxtile.solver;

import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import maxtile.board.Board;
import org.jspecify.annotations.Nullable;

/**
 * Finds the largest tile that a board can make, exactly.
 *
 * <pre>{@code
 * Board board = Board.of(new int[][] {{2, 2, 2}, {4, 4, 4}, {8, 8, 8}});
 * Solution solution = new Solver().solve(board, 5);
 * solution.best(); // 16
 * }</pre>
 *
 * <p>A solver is immutable: each {@code with} method returns a new one. Any number of threads may use it at once, and
 * each call has its own table and its own threads, which end before it returns.
 */
public final class Solver {
    /** The largest move limit short of {@link #UNLIMITED}. */
    public static final int MAX_MOVES = 1_000_000;

    /** The move limit that allows any number of moves. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** The most threads that one search can use. */
    public static final int MAX_THREADS = 1024;

    private static final int DEFAULT_MEGABYTES = 256;

    /** The table takes at most this part of the heap: while it grows, some of it exists twice. */
    private static final int HEAP_PARTS = 3;

    private final int threads;
    private final int megabytes;
    private final long timeLimitNanos;
    private final boolean shortest;
    private final @Nullable Consumer<Progress> listener;

    /** Makes a solver that uses every core and a table of up to 256 MB, and runs until the answer is proven. */
    public Solver() {
        this(Machine.cores(), DEFAULT_MEGABYTES, Long.MAX_VALUE, false, null);
    }

    private Solver(
            int threads, int megabytes, long timeLimitNanos, boolean shortest, @Nullable Consumer<Progress> listener) {
        this.threads = threads;
        this.megabytes = megabytes;
        this.timeLimitNanos = timeLimitNanos;
        this.shortest = shortest;
        this.listener = listener;
    }

    /**
     * Limits the threads, the caller's included. Others start only when a search is long enough to gain from them.
     *
     * @param count 1 to {@link #MAX_THREADS}
     * @return a solver with that limit
     * @throws IllegalArgumentException if the count is out of range
     */
    public Solver withThreads(int count) {
        require(count >= 1 && count <= MAX_THREADS, "threads must be 1 to " + MAX_THREADS, count);
        return new Solver(count, megabytes, timeLimitNanos, shortest, listener);
    }

    /**
     * Caps the table of positions, which starts small and never takes more than a third of the heap. A full table slows
     * the search and does not change its answer.
     *
     * @param limit megabytes, at least 1
     * @return a solver with that cap
     * @throws IllegalArgumentException if the limit is below 1
     */
    public Solver withMemoryMegabytes(int limit) {
        require(limit >= 1, "memory must be at least 1 MB", limit);
        return new Solver(threads, limit, timeLimitNanos, shortest, listener);
    }

    /**
     * Stops each search after the given time, with the best tile found and an upper bound.
     *
     * @param limit more than zero
     * @return a solver with that limit
     * @throws IllegalArgumentException if the limit is zero or negative
     */
    public Solver withTimeLimit(Duration limit) {
        require(!limit.isNegative() && !limit.isZero(), "the time limit must be more than zero", limit);
        long nanos = limit.compareTo(Duration.ofNanos(Long.MAX_VALUE)) < 0 ? limit.toNanos() : Long.MAX_VALUE;
        return new Solver(threads, megabytes, nanos, shortest, listener);
    }

    /**
     * Says whether to find a shortest list of moves when the limit is over 10, which can take far longer than finding
     * the tile. Up to 10 moves the list is always a shortest one, and the same on every run.
     *
     * @param wanted true to prove the list shortest
     * @return a solver with that setting
     */
    public Solver withShortest(boolean wanted) {
        return new Solver(threads, megabytes, timeLimitNanos, wanted, listener);
    }

    /**
     * Reports progress about ten times a second, on the thread that called {@link #solve}. If the listener throws, the
     * search ends and the exception reaches that caller.
     *
     * @param progressListener told of each report
     * @return a solver with that listener
     */
    public Solver withProgress(Consumer<Progress> progressListener) {
        return new Solver(threads, megabytes, timeLimitNanos, shortest, Objects.requireNonNull(progressListener));
    }

    /**
     * Finds the largest tile that at most so many moves can make.
     *
     * <p>If the time limit passes or the calling thread is interrupted, this returns what it has, which may not be
     * {@linkplain Solution#proven proven}. The interrupt flag stays set.
     *
     * @param board the start
     * @param moves 0 to {@link #MAX_MOVES}, or {@link #UNLIMITED}
     * @return the tile, the moves that make it, and what is proven of them
     * @throws IllegalArgumentException if the move limit is out of range
     */
    public Solution solve(Board board, int moves) {
        boolean valid = (moves >= 0 && moves <= MAX_MOVES) || moves == UNLIMITED;
        require(valid, "moves must be 0 to " + MAX_MOVES + " or Solver.UNLIMITED", moves);
        return new Search(board, moves, this).run();
    }

    int threads() {
        return threads;
    }

    long tableBytes() {
        return Math.min((long) megabytes << 20, Machine.heapBytes() / HEAP_PARTS);
    }

    long timeLimitNanos() {
        return timeLimitNanos;
    }

    boolean shortest() {
        return shortest;
    }

    @Nullable
    Consumer<Progress> listener() {
        return listener;
    }

    private static void require(boolean holds, String rule, Object given) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", not " + given);
        }
    }
}

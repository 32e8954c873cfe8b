package maxtile.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import maxtile.board.Direction;
import maxtile.solver.DepthFirst.Branch;
import org.jspecify.annotations.Nullable;

/**
 * Settles one {@link Question} by exhaustive search, on as many threads as join in.
 *
 * <p>Threads work in short slices. Between slices, one that sees another waiting splits off a branch for it. The answer
 * is "no" only when no branch is waiting and no thread holds one.
 */
final class Proof implements AutoCloseable {
    /** About a tenth of a millisecond: short enough to share work and stop promptly, long enough to hide the lock. */
    private static final int SLICE_POSITIONS = 256;

    /** The calling thread never waits longer, because it also watches the clock. */
    private static final int WAIT_MILLIS = 10;

    private final Question question;
    private final Table table;
    private final DepthFirst ownSearch;
    private final List<Thread> helpers = new ArrayList<>();

    // All guarded by this.
    private final Deque<Branch> spareBranches = new ArrayDeque<>();
    private int unfinishedBranches;
    private int waitingThreads;
    private long positions;
    private boolean closed;
    private @Nullable List<Direction> winningMoves;
    private @Nullable Throwable helperFailure;

    /** The last argument is {@link Partner#takesNextBranch}. */
    Proof(Question question, long tableBytes, BooleanSupplier takesNextBranch) {
        this.question = question;
        table = new Table(tableBytes);
        ownSearch = new DepthFirst(question, table, takesNextBranch);
        spareBranches.add(new Branch(Position.start(question, false), new byte[0]));
        spareBranches.add(new Branch(Position.start(question, true), new byte[0]));
        unfinishedBranches = spareBranches.size();
    }

    /** Searches for one slice on the calling thread. */
    void advance() {
        workOneSlice(ownSearch);
    }

    /** Brings the threads, the caller's included, up to the given number. */
    void useThreads(int threads) {
        while (helpers.size() < threads - 1) {
            Thread helper = new Helper();
            helper.start();
            helpers.add(helper);
        }
    }

    synchronized boolean isSettled() {
        if (helperFailure != null) {
            throw new IllegalStateException("a search thread failed", helperFailure);
        }
        return winningMoves != null || unfinishedBranches == 0;
    }

    /** The moves that make the target, if any were found. */
    synchronized @Nullable List<Direction> winningMoves() {
        return winningMoves;
    }

    synchronized long positions() {
        return positions;
    }

    /** Returns false once there is nothing left to do. */
    private boolean workOneSlice(DepthFirst search) {
        if (search.isIdle() && !takeBranch(search)) {
            return isRunning();
        }
        int built = search.advance(SLICE_POSITIONS);
        return report(search, built);
    }

    private synchronized boolean isRunning() {
        return !closed && winningMoves == null && unfinishedBranches > 0;
    }

    @SuppressWarnings("WaitNotInLoop") // Every caller comes back until the proof is settled.
    private synchronized boolean takeBranch(DepthFirst search) {
        if (spareBranches.isEmpty() && isRunning()) {
            waitingThreads++;
            try {
                wait(WAIT_MILLIS);
            } catch (InterruptedException stop) {
                Thread.currentThread().interrupt();
            } finally {
                waitingThreads--;
            }
        }
        Branch branch = spareBranches.poll();
        if (branch != null) {
            search.adopt(branch);
        }
        return branch != null;
    }

    private synchronized boolean report(DepthFirst search, int built) {
        positions += built;
        if (search.isIdle()) {
            unfinishedBranches--;
            if (winningMoves == null) {
                winningMoves = search.winningMoves();
            }
        } else if (waitingThreads > spareBranches.size()) {
            Branch branch = search.split();
            if (branch != null) {
                spareBranches.add(branch);
                unfinishedBranches++;
                notifyAll();
            }
        }
        if (!isRunning()) {
            notifyAll();
        }
        return isRunning();
    }

    /** Stops the helpers and waits for them, even if the calling thread is interrupted. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException stop) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Helper extends Thread {
        Helper() {
            super("maxtile-search");
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                DepthFirst search = new DepthFirst(question, table, () -> true);
                boolean running = true;
                while (running) {
                    running = workOneSlice(search);
                }
            } catch (RuntimeException | Error failure) {
                synchronized (Proof.this) {
                    helperFailure = failure;
                }
            }
        }
    }
}

package maxtile.check;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiPredicate;
import java.util.function.IntConsumer;
import maxtile.board.Board;

/**
 * Runs a program on boards, on all cores. Results are taken in the boards' order and runs that got ahead are dropped,
 * so what is found does not depend on timing.
 */
final class Runner implements AutoCloseable {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final Program program;
    private final Executor executor;
    private final IntConsumer progress;
    private final Map<Board, Run> history = new LinkedHashMap<>();
    private final ExecutorService pool = Executors.newFixedThreadPool(CORES);

    /** Ordinary runs share it. Whoever holds it alone knows that no process is running. */
    private final ReadWriteLock machine = new ReentrantReadWriteLock();

    /** The listener is told how many boards have been run. */
    Runner(Program program, Executor executor, IntConsumer progress) {
        this.program = program;
        this.executor = executor;
        this.progress = progress;
    }

    /** Every board run so far, in order. None is run twice. */
    Map<Board, Run> history() {
        return Collections.unmodifiableMap(history);
    }

    Run run(Board board) throws IOException, InterruptedException {
        Run known = history.get(board);
        return known != null ? known : record(board, runAlone(board));
    }

    /** Runs the boards in order until one meets the condition, and returns it. */
    Optional<Board> findFirst(List<Board> boards, BiPredicate<Board, Run> condition)
            throws IOException, InterruptedException {
        Deque<Future<Run>> ahead = new ArrayDeque<>();
        try {
            for (int i = 0; i < boards.size(); i++) {
                Iterator<Board> unstarted = boards.listIterator(i + ahead.size());
                while (unstarted.hasNext() && ahead.size() < 2 * CORES) {
                    ahead.add(pool.submit(task(unstarted.next())));
                }
                Board board = boards.get(i);
                Run run = await(ahead.remove());
                if (run.ending() == Run.Ending.TIMED_OUT && !history.containsKey(board)) {
                    // The other runs may have slowed it.
                    cancel(ahead);
                    run = runAlone(board);
                }
                if (condition.test(board, record(board, run))) {
                    return Optional.of(board);
                }
            }
            return Optional.empty();
        } finally {
            cancel(ahead);
        }
    }

    private Callable<Run> task(Board board) {
        Run known = history.get(board);
        return () -> known != null ? known : runHolding(machine.readLock(), board);
    }

    private Run runAlone(Board board) throws IOException, InterruptedException {
        return runHolding(machine.writeLock(), board);
    }

    private Run runHolding(Lock lock, Board board) throws IOException, InterruptedException {
        lock.lockInterruptibly();
        try {
            return program.run(board, executor);
        } finally {
            lock.unlock();
        }
    }

    private Run record(Board board, Run run) {
        history.put(board, run);
        progress.accept(history.size());
        return run;
    }

    private static void cancel(Deque<Future<Run>> runs) {
        // The last go first, or they would start in the places that the first ones free.
        while (!runs.isEmpty()) {
            runs.removeLast().cancel(true);
        }
    }

    static <T> T await(Future<T> future) throws IOException, InterruptedException {
        try {
            return future.get();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new IllegalStateException(failed.getCause());
        }
    }

    /** Returns only when every process has ended. */
    @Override
    public void close() {
        pool.shutdownNow();
        machine.writeLock().lock();
    }
}

package maxtile.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Supplier;
import maxtile.contest.Stopped;

/** Does a check's runs on all cores, or one with nothing beside it. An interrupt comes out as {@link Stopped}. */
public final class Pool implements AutoCloseable {
    /** Work that uses files and processes. */
    public interface Task<T> {
        T call() throws IOException, InterruptedException;
    }

    /** The earlier in its batch goes first, so that a long batch does not hold up a short one. */
    private static final class Ranked<T> extends FutureTask<T> {
        final int rank;

        Ranked(int rank, Callable<T> work) {
            super(work);
            this.rank = rank;
        }
    }

    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final ExecutorService cores = new ThreadPoolExecutor(
            CORES,
            CORES,
            0,
            TimeUnit.SECONDS,
            new PriorityBlockingQueue<>(CORES, Comparator.comparingInt(task -> ((Ranked<?>) task).rank)));
    private final ExecutorService background = Executors.newCachedThreadPool();

    /** Ordinary runs share it. Whoever holds it alone knows that none of them is going on. */
    private final ReadWriteLock machine = new ReentrantReadWriteLock();

    public <I, T> List<Future<T>> submit(List<I> batch, Function<I, Task<T>> work) {
        List<Future<T>> results = new ArrayList<>();
        for (I item : batch) {
            Ranked<T> task = new Ranked<>(results.size(), () -> holding(machine.readLock(), work.apply(item)));
            cores.execute(task);
            results.add(task);
        }
        return results;
    }

    /** However the main work ends, the other has ended by the time this does. */
    public <T> T alongside(Runnable other, Supplier<T> main) {
        FutureTask<Runnable> aside = new FutureTask<>(other, other);
        CompletableFuture<Void> ended = CompletableFuture.runAsync(aside, background);
        try {
            T result = main.get();
            await(aside);
            return result;
        } finally {
            aside.cancel(true);
            ended.join();
        }
    }

    /** For a build, which should not wait for the runs. */
    public <T> Future<T> inBackground(Task<T> task) {
        return background.submit(task::call);
    }

    public <T> T alone(Task<T> task) {
        return now(() -> holding(machine.writeLock(), task));
    }

    private static <T> T holding(Lock lock, Task<T> task) throws IOException, InterruptedException {
        lock.lockInterruptibly();
        try {
            return task.call();
        } finally {
            lock.unlock();
        }
    }

    public static <T> T now(Task<T> task) {
        try {
            return task.call();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new Stopped();
        } catch (IOException failed) {
            throw Thread.currentThread().isInterrupted() ? new Stopped() : Executor.fault(failed);
        }
    }

    public static <T> T await(Future<T> future) {
        return now(() -> {
            try {
                return future.get();
            } catch (ExecutionException failed) {
                if (failed.getCause() instanceof IOException cause) {
                    throw cause;
                }
                throw failed.getCause() instanceof RuntimeException cause
                        ? cause
                        : new IllegalStateException(failed.getCause());
            }
        });
    }

    /** The last go first, or they would start in the places that the first ones free. */
    public static void cancel(List<? extends Future<?>> tasks) {
        for (int i = tasks.size() - 1; i >= 0; i--) {
            tasks.get(i).cancel(true);
        }
    }

    /** Returns only when every process has ended. */
    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        for (ExecutorService threads : List.of(cores, background)) {
            threads.shutdownNow();
            try {
                threads.awaitTermination(1, TimeUnit.MINUTES);
            } catch (InterruptedException hurried) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

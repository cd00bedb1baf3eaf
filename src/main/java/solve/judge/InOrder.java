package solve.judge;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Runs numbered tasks, some at a time, and hands over their results in order. */
public final class InOrder<T> implements AutoCloseable {
  /** The most tasks per job that are begun ahead of the caller, since results wait in memory. */
  private static final int AHEAD = 16;

  /** Computes the result for one index. */
  public interface Task<T> {
    T run(int index) throws InterruptedException;
  }

  private final ExecutorService pool;
  private final Queue<Future<T>> pending = new ArrayDeque<>();
  private final Task<T> task;
  private final int count;
  private long window;
  private int begun;

  public InOrder(int count, int jobs, Task<T> task) {
    this.task = task;
    this.count = count;
    pool = Executors.newFixedThreadPool(Math.max(1, Math.min(jobs, count)));
    window = jobs == 1 ? 1 : (long) AHEAD * jobs;
  }

  /** Makes even a single job run ahead, for a caller that needs every result. Returns this. */
  public InOrder<T> eagerly() {
    window = Math.max(window, AHEAD);
    return this;
  }

  /** Waits for the next result and returns it, or throws what its task threw. */
  public T next() throws InterruptedException {
    if (window == 1) {
      return task.run(begun++); // One job needs no other thread.
    }
    while (begun < count && pending.size() < window) {
      int index = begun++;
      pending.add(pool.submit(() -> task.run(index)));
    }
    return await(pending.remove());
  }

  /** Waits for a future and returns its result, or rethrows its unchecked exception or error. */
  public static <T> T await(Future<T> result) throws InterruptedException {
    try {
      return result.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  /** Interrupts the tasks that are still running, and waits until they have cleaned up. */
  @Override
  public void close() {
    pool.shutdownNow();
    try {
      pool.awaitTermination(5, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

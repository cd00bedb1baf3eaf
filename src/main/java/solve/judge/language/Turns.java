package solve.judge.language;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import solve.input.FileException;
import solve.judge.process.Scratch;

/**
 * Lets jobs run their processes side by side, or one job run alone. One student's program can use
 * up the processes or the disk that another's needs, so a failure is retried while nothing else
 * runs.
 */
public final class Turns {
  /** The threads that must be free to start. A JVM starts about twenty, and its program more. */
  private static final int SPARE_THREADS = 40;

  /** The disk space that must be free: enough for a large program's object files and executable. */
  private static final int SPARE_MEBIBYTES = 8;

  private static final ReentrantReadWriteLock LOCK = new ReentrantReadWriteLock(true);
  private static final AtomicLong ENDED = new AtomicLong();

  /** Some work that starts processes. */
  public interface Step<T, E extends Exception> {
    T run() throws InterruptedException, E;
  }

  private Turns() {}

  /** Runs one process beside those of other jobs. */
  static <T, E extends Exception> T shared(Step<T, E> process) throws InterruptedException, E {
    LOCK.readLock().lockInterruptibly();
    try {
      return process.run();
    } finally {
      ENDED.incrementAndGet();
      LOCK.readLock().unlock();
    }
  }

  /** Runs a step while no other job's process runs. Start its processes on this thread. */
  public static <T, E extends Exception> T alone(Step<T, E> step) throws InterruptedException, E {
    LOCK.writeLock().lockInterruptibly();
    try {
      return step.run();
    } finally {
      LOCK.writeLock().unlock();
    }
  }

  /** Returns how many processes that were run through {@link #shared} have ended. */
  static long ended() {
    return ENDED.get();
  }

  /** Throws if the machine is short of disk space or of threads, which count as processes. */
  static void requireRoom() throws InterruptedException {
    try (Scratch scratch = new Scratch()) {
      byte[] mebibyte = new byte[1 << 20];
      for (int file = 0; file < SPARE_MEBIBYTES; file++) {
        scratch.write("room" + file, () -> new ByteArrayInputStream(mebibyte));
      }
    }
    ThreadPoolExecutor spare = (ThreadPoolExecutor) Executors.newFixedThreadPool(SPARE_THREADS);
    try {
      spare.prestartAllCoreThreads();
    } catch (OutOfMemoryError cannotStart) {
      throw new FileException(
          "start a thread", new IOException("the machine has too few to spare"));
    } finally {
      spare.shutdownNow();
      spare.awaitTermination(1, TimeUnit.SECONDS);
    }
  }
}

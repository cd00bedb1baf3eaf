package solve.judge.process;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Cleans up after Ctrl-C, last in first out: programs go before the folders that they write to. */
public final class Shutdown {
  /** The actions that end each running program and remove each temporary folder, newest first. */
  private static final Deque<Runnable> UNDO = new ConcurrentLinkedDeque<>();

  /**
   * The lock that steps share. The shutdown hook takes the write lock for good, so nothing is made,
   * and nothing gets a verdict, after that.
   */
  private static final ReadWriteLock GATE = new ReentrantReadWriteLock();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::undoAll));
  }

  /** A step that makes or removes something that the shutdown hook must clean up. */
  public interface Step<T, E extends Exception> {
    T run(Deque<Runnable> undo) throws E;
  }

  private Shutdown() {}

  /** Runs a step and returns its result, or blocks forever if shutdown has begun. */
  public static <T, E extends Exception> T unlessBegun(Step<T, E> step) throws E {
    GATE.readLock().lock();
    try {
      return step.run(UNDO);
    } finally {
      GATE.readLock().unlock();
    }
  }

  /**
   * Waits briefly, and then blocks forever if shutdown has begun. Ctrl-C may reach a program before
   * it reaches solve.
   */
  static void waitIfBegun() throws InterruptedException {
    Thread.sleep(250);
    unlessBegun(undo -> true);
  }

  @SuppressWarnings("LockNotBeforeTry")
  private static void undoAll() {
    GATE.writeLock().lock();
    UNDO.forEach(Runnable::run);
  }
}

package solve.judge.process;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Cleans up after Ctrl-C, last in first out: programs go before the folders that they write to. */
public final class Shutdown {
  /** What is open, and how to close it. */
  private static final Deque<Runnable> UNDO = new ConcurrentLinkedDeque<>();

  /**
   * The hook takes the write lock for good, so nothing is made, and nothing gets a verdict, after
   * it.
   */
  private static final ReadWriteLock GATE = new ReentrantReadWriteLock();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::undoAll));
  }

  /** A step that makes or removes something that the hook must know of. */
  public interface Step<T, E extends Exception> {
    T run(Deque<Runnable> undo) throws E;
  }

  private Shutdown() {}

  /** Runs a step before the hook, or else never returns. */
  public static <T, E extends Exception> T unlessBegun(Step<T, E> step) throws E {
    GATE.readLock().lock();
    try {
      return step.run(UNDO);
    } finally {
      GATE.readLock().unlock();
    }
  }

  /** Ctrl-C may reach a program before it reaches solve. This never returns if it has. */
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

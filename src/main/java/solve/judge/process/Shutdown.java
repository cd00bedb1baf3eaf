package solve.judge.process;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/** Cleans up after Ctrl-C, last in first out: programs go before the folders that they write to. */
final class Shutdown {
  /** What is open, and how to close it. */
  static final Deque<Runnable> UNDO = new ConcurrentLinkedDeque<>();

  /** The hook takes the last permit for good, so nothing starts or gets a verdict after Ctrl-C. */
  static final Semaphore GATE = new Semaphore(1);

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::undoAll));
  }

  private Shutdown() {}

  /** Ctrl-C may kill a run that is just starting. The hook gets the time to shut the gate on it. */
  static void waitIfShuttingDown() throws InterruptedException {
    Thread.sleep(250);
    GATE.acquire();
    GATE.release();
  }

  private static void undoAll() {
    GATE.acquireUninterruptibly();
    UNDO.forEach(Runnable::run);
  }
}

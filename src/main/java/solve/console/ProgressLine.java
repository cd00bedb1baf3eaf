package solve.console;

import java.io.PrintStream;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;
import solve.view.Words;

/** One line on a terminal that is rewritten in place. Off a terminal it prints nothing. */
public final class ProgressLine {

  private static final long SECOND = 1_000;

  private final PrintStream err;
  private final boolean onTerminal;

  /** How many characters are on the line. Spaces erase them on every console. */
  private int shown;

  private @Nullable Timer timer;

  /** The name of the work being timed, or null. {@code began} is its start, in milliseconds. */
  private @Nullable String work;

  private long began;

  public ProgressLine(PrintStream err, boolean onTerminal) {
    this.err = err;
    this.onTerminal = onTerminal;
  }

  public static ProgressLine hidden() {
    return new ProgressLine(System.err, false);
  }

  public synchronized void show(String text) {
    if (onTerminal) {
      err.print("\r" + Words.padRight(text, shown));
      err.flush();
      shown = Math.max(shown, text.length());
    }
  }

  /**
   * Shows {@code name} and the elapsed seconds, from the first second until {@link #clear}. A
   * second call changes the name and keeps the count.
   */
  public void count(String name) {
    if (onTerminal) {
      startCounting(name);
    }
  }

  private synchronized void startCounting(String name) {
    began = work == null ? System.currentTimeMillis() : began;
    work = name;
    if (timer == null) {
      timer = new Timer(true);
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              tick();
            }
          },
          SECOND,
          SECOND / 4);
    }
  }

  private synchronized void tick() {
    long seconds = (System.currentTimeMillis() - began) / SECOND;
    if (work != null && seconds > 0) {
      show(work + ": " + seconds + " s");
    }
  }

  public synchronized void clear() {
    work = null;
    if (shown > 0) {
      err.print("\r" + " ".repeat(shown) + "\r");
      err.flush();
      shown = 0;
    }
  }
}

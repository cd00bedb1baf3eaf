package solve.console;

import java.time.Duration;

/** Holds a search to its time limit, and shows its two bounds once it has run a second. */
public class SearchClock {
  private static final long SECOND = 1_000_000_000;

  protected final Duration limit;
  protected final ProgressLine progress;
  private final String bounds;

  /**
   * The time of the first {@link #keepGoing} call. Most small inputs make none, and so save the
   * cost of reading the clock.
   */
  private long began;

  private long elapsed = -1;
  private long nextShown = SECOND;

  /** {@code bounds} is a format string for the two numbers passed to {@link #keepGoing}. */
  public SearchClock(Duration limit, ProgressLine progress, String bounds) {
    this.limit = limit;
    this.progress = progress;
    this.bounds = bounds;
  }

  public final boolean keepGoing(int first, int second) {
    began = elapsed < 0 ? System.nanoTime() : began;
    elapsed = System.nanoTime() - began;
    if (elapsed >= nextShown) {
      nextShown = elapsed + SECOND / 10;
      progress.clear();
      progress.show("searching for " + elapsed / SECOND + " s: " + bounds.formatted(first, second));
    }
    return !hasExpired();
  }

  public final boolean hasExpired() {
    return elapsed >= limit.toNanos();
  }
}

package solve.cops;

/**
 * Watches the search for a cop number, and may stop it. The search calls the monitor often, on the
 * caller's thread.
 */
@FunctionalInterface
public interface BoundsMonitor {
  /** Returns whether the search should go on, given the inclusive bounds proved so far. */
  boolean keepGoing(int atLeast, int atMost);
}

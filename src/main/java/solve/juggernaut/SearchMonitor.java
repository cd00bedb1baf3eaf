package solve.juggernaut;

/**
 * Watches a long search, and may stop it. It is asked many times a second, on the caller's thread.
 */
@FunctionalInterface
public interface SearchMonitor {
  /**
   * Returns true to let the search go on, or false to stop it.
   *
   * @param bestSeconds the seconds that the best route so far takes
   * @param lowerBound a proved bound: no route takes fewer seconds
   */
  boolean keepGoing(int bestSeconds, int lowerBound);
}

package solve.juggernaut;

/**
 * Watches a long search, and may stop it. It is asked many times a second, on the caller's thread.
 */
@FunctionalInterface
public interface SearchMonitor {
  /**
   * Whether the search should go on.
   *
   * @param bestSeconds the length of the best route so far
   * @param lowerBound the proved least length of any route
   */
  boolean keepGoing(int bestSeconds, int lowerBound);
}

package solve.juggernaut;

import solve.juggernaut.tour.BranchAndCut;

/** Finds the quickest way for the juggernaut to destroy every legion, exactly. */
public final class JuggernautSolver {
  /** The most legions that {@link #solve} orders. Any number may be out of reach. */
  public static final int MAX_LEGIONS = 1_000;

  /** The most legions that {@link #bruteForce} orders. */
  public static final int MAX_BRUTE_FORCE_LEGIONS = 12;

  /** Up to here the subset search ends before branch and cut would have warmed up. */
  private static final int MAX_SUBSET_LEGIONS = 14;

  private JuggernautSolver() {}

  /**
   * Searches until the answer is proved or the monitor says stop.
   *
   * @throws IllegalArgumentException if over {@link #MAX_LEGIONS} legions are all in reach
   */
  public static Outcome solve(Field field, SearchMonitor monitor) {
    if (!field.outOfReach().isEmpty()) {
      return new Outcome.OutOfReach(field.outOfReach());
    }
    Stops stops = stops(field, MAX_LEGIONS);
    if (field.legions().size() <= MAX_SUBSET_LEGIONS) {
      return stops.route(HeldKarp.bestOrder(stops.seconds));
    }
    BranchAndCut search = new BranchAndCut(stops.seconds, false, monitor::keepGoing);
    return stops.outcome(search.route(), search.lowerBound());
  }

  /**
   * Searches until the answer is proved, however long that takes.
   *
   * @throws IllegalArgumentException if over {@link #MAX_LEGIONS} legions are all in reach
   */
  public static Outcome solve(Field field) {
    return solve(field, (bestSeconds, lowerBound) -> true);
  }

  /**
   * A second opinion: tries every order of the legions.
   *
   * @throws IllegalArgumentException if over {@link #MAX_BRUTE_FORCE_LEGIONS} are all in reach
   */
  public static Outcome bruteForce(Field field, SearchMonitor monitor) {
    if (!field.outOfReach().isEmpty()) {
      return new Outcome.OutOfReach(field.outOfReach());
    }
    return PermutationSearch.run(stops(field, MAX_BRUTE_FORCE_LEGIONS), monitor);
  }

  private static Stops stops(Field field, int limit) {
    int legions = field.legions().size();
    if (legions > limit) {
      throw new IllegalArgumentException(legions + " legions, expected at most " + limit);
    }
    return new Stops(field);
  }
}

package solve.juggernaut;

import solve.juggernaut.tour.BranchAndCut;

/** Finds the quickest way for the juggernaut to destroy every legion, exactly. */
public final class JuggernautSolver {
  /** The most legions that {@link #solve} accepts. There is no limit if one is out of reach. */
  public static final int MAX_LEGIONS = 1_000;

  /** The most legions that {@link #bruteForce} accepts, unless one is out of reach. */
  public static final int MAX_BRUTE_FORCE_LEGIONS = 12;

  /** The most legions given to Held-Karp, which ends before branch and cut would warm up. */
  private static final int MAX_SUBSET_LEGIONS = 14;

  private JuggernautSolver() {}

  /**
   * Returns a quickest {@link Outcome.Route}, or {@link Outcome.OutOfReach} if there is no route.
   * Returns {@link Outcome.Unfinished} if the monitor stops the search before it has a proof.
   *
   * @throws IllegalArgumentException if there are over {@link #MAX_LEGIONS} legions, all in reach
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
   * Returns a quickest {@link Outcome.Route}, however long the search takes, or {@link
   * Outcome.OutOfReach} if there is no route.
   *
   * @throws IllegalArgumentException if there are over {@link #MAX_LEGIONS} legions, all in reach
   */
  public static Outcome solve(Field field) {
    return solve(field, (bestSeconds, lowerBound) -> true);
  }

  /**
   * Returns an outcome as {@link #solve(Field, SearchMonitor)} does, but by trying every order of
   * the legions, as an independent check.
   *
   * @throws IllegalArgumentException if there are over {@link #MAX_BRUTE_FORCE_LEGIONS} legions,
   *     all in reach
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

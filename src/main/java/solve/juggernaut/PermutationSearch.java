package solve.juggernaut;

/** The plain search: every order of the K legions, with no pruning, in O(K!) time. */
final class PermutationSearch {
  /** The monitor is asked whenever this many legions are left to order: every 40,320 orders. */
  private static final int LEGIONS_BETWEEN_POLLS = 8;

  private final int[][] seconds;
  private final SearchMonitor monitor;
  private final int[] order;
  private int[] best;
  private int bestSeconds;

  /** The seconds to the farthest legion: the only lower bound that a stopped search has. */
  private int lowerBound;

  private boolean stopped;

  private PermutationSearch(int[][] seconds, SearchMonitor monitor) {
    this.seconds = seconds;
    this.monitor = monitor;
    order = new int[seconds.length];
    for (int stop = 1; stop < order.length; stop++) {
      order[stop] = stop;
      bestSeconds += seconds[stop - 1][stop];
      lowerBound = Math.max(lowerBound, seconds[0][stop]);
    }
    best = order.clone();
  }

  static Outcome run(Stops stops, SearchMonitor monitor) {
    PermutationSearch search = new PermutationSearch(stops.seconds, monitor);
    search.extend(1, 0);
    return stops.outcome(search.best, search.stopped ? search.lowerBound : search.bestSeconds);
  }

  /** Tries every order of the stops after the first {@code placed}. At most 13 calls deep. */
  private void extend(int placed, int elapsed) {
    if (placed == order.length && elapsed < bestSeconds) {
      bestSeconds = elapsed;
      best = order.clone();
    }
    if (order.length - placed == LEGIONS_BETWEEN_POLLS) {
      stopped = !monitor.keepGoing(bestSeconds, lowerBound);
    }
    for (int pick = placed; pick < order.length && !stopped; pick++) {
      swap(placed, pick);
      extend(placed + 1, elapsed + seconds[order[placed - 1]][order[placed]]);
      swap(placed, pick);
    }
  }

  private void swap(int a, int b) {
    int held = order[a];
    order[a] = order[b];
    order[b] = held;
  }
}

package solve.juggernaut;

import solve.juggernaut.tour.BranchAndCut;

/**
 * Turns the search for a route into one for a round trip, which {@link BranchAndCut} solves.
 *
 * <p>An extra stop, the finish, is free to reach from every legion, and the edge from it to the
 * start pays a bonus that no good tour goes without. Times are divided by their common factor, so
 * that on a lattice a fractional bound rounds up by a whole step.
 */
final class TourSearch implements BranchAndCut.Monitor {
  private final SearchMonitor monitor;
  private final int finish;
  private final int unit;
  private final int bonus;

  private TourSearch(int[][] seconds, SearchMonitor monitor) {
    this.monitor = monitor;
    finish = seconds.length;
    int factor = 0;
    int longest = 0;
    for (int[] row : seconds) {
      for (int time : row) {
        factor = greatestCommonDivisor(time, factor);
        longest = Math.max(longest, time);
      }
    }
    unit = factor;
    bonus = longest / unit * finish;
  }

  /** Needs at least one legion. */
  static Outcome run(Stops stops, boolean useLocalSearch, SearchMonitor monitor) {
    TourSearch search = new TourSearch(stops.seconds, monitor);
    BranchAndCut result = new BranchAndCut(search.distances(stops.seconds), useLocalSearch, search);
    return stops.outcome(search.cutOpen(result.tour()), search.seconds(result.lowerBound()));
  }

  @Override
  public boolean keepGoing(int bestLength, long lowerBound) {
    return monitor.keepGoing(seconds(bestLength), seconds(lowerBound));
  }

  private int[][] distances(int[][] seconds) {
    int[][] distance = new int[finish + 1][finish + 1];
    for (int from = 0; from < finish; from++) {
      for (int to = 0; to < finish; to++) {
        distance[from][to] = seconds[from][to] / unit;
      }
    }
    distance[0][finish] = -bonus;
    distance[finish][0] = -bonus;
    return distance;
  }

  private int seconds(long tourLength) {
    return Math.toIntExact(Math.max(0, tourLength + bonus) * unit);
  }

  /** The order that leads from the start round the tour, away from the finish. */
  private int[] cutOpen(int[] tour) {
    int start = 0;
    while (tour[start] != 0) {
      start++;
    }
    int step = tour[(start + 1) % tour.length] == finish ? -1 : 1;
    int[] order = new int[finish];
    for (int place = 0; place < finish; place++) {
      order[place] = tour[Math.floorMod(start + step * place, tour.length)];
    }
    return order;
  }

  private static int greatestCommonDivisor(int a, int b) {
    int larger = a;
    int smaller = b;
    while (smaller != 0) {
      int rest = larger % smaller;
      larger = smaller;
      smaller = rest;
    }
    return larger;
  }
}

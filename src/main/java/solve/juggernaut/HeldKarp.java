package solve.juggernaut;

/**
 * A shortest Hamiltonian path from a fixed start, by dynamic programming over subsets (Held and
 * Karp, "A dynamic programming approach to sequencing problems", 1962).
 *
 * <p>A state is the set of legions destroyed and the last of them; its value is the fewest seconds
 * to get there, and a transition adds one legion. K legions cost O(2^K K²) time and 2^K K ints.
 */
final class HeldKarp {
  private final int[][] seconds;
  private final int legions;

  /** The value of state (set, last) at {@code set * legions + last}. Legion i is stop i + 1. */
  private final int[] fewest;

  private HeldKarp(int[][] seconds) {
    this.seconds = seconds;
    legions = seconds.length - 1;
    fewest = new int[(1 << legions) * legions];
  }

  /** Returns a quickest order of the {@link Stops}. */
  static int[] bestOrder(int[][] seconds) {
    HeldKarp search = new HeldKarp(seconds);
    for (int set = 1; set < 1 << search.legions; set++) {
      search.fill(set);
    }
    return search.traceBack();
  }

  private void fill(int set) {
    for (int members = set; members != 0; members &= members - 1) {
      int last = Integer.numberOfTrailingZeros(members);
      int before = set ^ 1 << last;
      int[] toLast = seconds[last + 1];
      int previous = bestLast(before, toLast);
      fewest[set * legions + last] =
          before == 0 ? toLast[0] : fewest[before * legions + previous] + toLast[previous + 1];
    }
  }

  /** Returns the last legion of {@code set} that minimises state value plus {@code onward}. */
  private int bestLast(int set, int[] onward) {
    int best = -1;
    int least = Integer.MAX_VALUE;
    for (int members = set; members != 0; members &= members - 1) {
      int last = Integer.numberOfTrailingZeros(members);
      int total = fewest[set * legions + last] + onward[last + 1];
      if (total < least) {
        least = total;
        best = last;
      }
    }
    return best;
  }

  private int[] traceBack() {
    int[] order = new int[legions + 1];
    int[] onward = new int[legions + 1];
    int set = (1 << legions) - 1;
    for (int place = legions; place > 0; place--) {
      int last = bestLast(set, onward);
      order[place] = last + 1;
      onward = seconds[last + 1];
      set ^= 1 << last;
    }
    return order;
  }
}

package solve.juggernaut.cases;

import solve.juggernaut.Cell;

/** The Held–Karp table of a few legions, which tells what the quickest route depends on. */
final class Routes {
  private final int legions;
  private final int all;
  private final int[][] seconds;

  /** At {@code set * legions + last}, the quickest route through a set that ends on that legion. */
  private final int[] quickest;

  /** Takes the legions, all within reach, and then the start. */
  Routes(Cell[] cells) {
    legions = cells.length - 1;
    all = (1 << legions) - 1;
    // The row after the legions' is all zeros: the way to wherever the route ends.
    seconds = new int[legions + 1][legions + 1];
    for (int to = 0; to < legions; to++) {
      for (int from = 0; from <= legions; from++) {
        seconds[to][from] = cells[from].secondsTo(cells[to]);
      }
    }
    quickest = new int[(all + 1) * legions];
    for (int set = 1; set <= all; set++) {
      for (int rest = set; rest != 0; rest &= rest - 1) {
        int last = Integer.numberOfTrailingZeros(rest);
        quickest[set * legions + last] = through(set ^ (1 << last), last);
      }
    }
  }

  private int through(int set, int to) {
    int[] from = seconds[to];
    int best = set == 0 ? from[legions] : Integer.MAX_VALUE;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      int last = Integer.numberOfTrailingZeros(rest);
      best = Math.min(best, quickest[set * legions + last] + from[last]);
    }
    return best;
  }

  /** Whether the route would be quicker without it. */
  boolean needs(int legion) {
    return through(all ^ (1 << legion), legions) < through(all, legions);
  }

  /** The legions in their quickest order, or none if two orders tie. */
  int[] onlyOrder() {
    int[] order = new int[legions];
    int to = legions;
    int set = all;
    for (int step = legions - 1; step >= 0; step--) {
      int best = through(set, to);
      int ways = 0;
      for (int last = 0; last < legions; last++) {
        if ((set >> last & 1) != 0 && quickest[set * legions + last] + seconds[to][last] == best) {
          order[step] = last;
          ways++;
        }
      }
      if (ways > 1) {
        return new int[0];
      }
      to = order[step];
      set ^= 1 << to;
    }
    return order;
  }
}

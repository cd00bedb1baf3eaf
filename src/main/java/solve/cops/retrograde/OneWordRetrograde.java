package solve.cops.retrograde;

import solve.cops.bits.Bits;
import solve.cops.bits.Graph;

/**
 * The rounds of {@link Retrograde} on a graph whose vertices fit one word, with nothing kept but
 * the won positions. For a stream of small graphs, setting up the full analysis is most of the
 * cost.
 */
final class OneWordRetrograde {
  static final int MAX_VERTICES = Long.SIZE;

  private OneWordRetrograde() {}

  /** Returns the lowest vertex from which the cop wins in the fewest moves, or -1 if none wins. */
  static int bestStart(Graph graph, boolean robberMayWait) {
    int vertices = graph.vertices();
    long everyone = -1L >>> -vertices;
    long[] copSteps = new long[vertices];
    long[] robberSteps = new long[vertices];
    long isolated = 0; // A robber who must move but cannot is never trapped.
    for (int vertex = 0; vertex < vertices; vertex++) {
      copSteps[vertex] = graph.row(vertex)[0] | 1L << vertex;
      robberSteps[vertex] = robberMayWait ? copSteps[vertex] : graph.row(vertex)[0];
      isolated |= robberSteps[vertex] == 0 ? 1L << vertex : 0;
    }
    long[] won = wonInOneMove(copSteps, robberSteps);
    long[] trapped = new long[vertices];
    for (long changed = everyone; changed != 0; ) {
      for (int cop = 0; cop < vertices; cop++) {
        if (won[cop] == everyone) {
          return cop;
        }
      }
      long trapping = 0;
      for (; changed != 0; changed &= changed - 1) {
        int cop = Bits.lowest(0, changed);
        long caught = everyone & ~(isolated | union(robberSteps, everyone & ~won[cop]) | 1L << cop);
        trapping |= caught == trapped[cop] ? 0 : 1L << cop;
        trapped[cop] = caught;
      }
      for (; trapping != 0; trapping &= trapping - 1) {
        int next = Bits.lowest(0, trapping);
        for (long cops = copSteps[next]; cops != 0; cops &= cops - 1) {
          int cop = Bits.lowest(0, cops);
          changed |= (trapped[next] & ~won[cop]) == 0 ? 0 : 1L << cop;
          won[cop] |= trapped[next];
        }
      }
    }
    return -1;
  }

  /**
   * Returns, for each cop vertex, the robber vertices that lose within one move: the cop steps onto
   * the robber, or onto the only vertex that the robber can move to.
   */
  private static long[] wonInOneMove(long[] copSteps, long[] robberSteps) {
    long[] won = copSteps.clone();
    for (int robber = 0; robber < won.length; robber++) {
      if (Long.bitCount(robberSteps[robber]) == 1) {
        for (long cops = copSteps[Bits.lowest(0, robberSteps[robber])];
            cops != 0;
            cops &= cops - 1) {
          won[Bits.lowest(0, cops)] |= 1L << robber;
        }
      }
    }
    return won;
  }

  private static long union(long[] setOf, long vertices) {
    long union = 0;
    for (long left = vertices; left != 0; left &= left - 1) {
      union |= setOf[Bits.lowest(0, left)];
    }
    return union;
  }
}

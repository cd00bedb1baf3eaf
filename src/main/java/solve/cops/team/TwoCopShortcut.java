package solve.cops.team;

import solve.cops.bits.Bits;
import solve.cops.bits.Graph;

/** A sufficient condition for two cops to win, which nearly all small graphs meet. */
final class TwoCopShortcut {
  /** The most vertices that the test takes, since a neighbourhood must fit one word. */
  static final int MAX_VERTICES = Long.SIZE;

  private TwoCopShortcut() {}

  /**
   * Returns whether two vertices form a dominating set, or are a start from which the cops,
   * wherever the robber is, dominate the robber or can step so as to dominate all the robber's
   * steps. False proves nothing.
   */
  static boolean wins(Graph graph, boolean robberMayWait) {
    long everyone = -1L >>> -graph.vertices();
    long[] closed = new long[graph.vertices()];
    for (int a = 0; a < closed.length; a++) {
      closed[a] = graph.row(a)[0] | 1L << a;
      for (int b = 0; b < a; b++) {
        if ((closed[a] | closed[b]) == everyone) {
          return true;
        }
      }
    }
    for (int a = 0; a < closed.length; a++) {
      for (int b = 0; b < a; b++) {
        long left = everyone & ~(closed[a] | closed[b]);
        while (left != 0 && canTrap(closed, a, b, Bits.lowest(0, left), robberMayWait)) {
          left &= left - 1;
        }
        if (left == 0) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean canTrap(long[] closed, int a, int b, int robber, boolean robberMayWait) {
    long steps = closed[robber] & ~(robberMayWait ? 0 : 1L << robber);
    for (long first = steps == 0 ? 0 : closed[a]; first != 0; first &= first - 1) {
      long second = closed[b];
      for (long open = steps & ~closed[Bits.lowest(0, first)]; open != 0; open &= open - 1) {
        second &= closed[Bits.lowest(0, open)];
      }
      if (second != 0) {
        return true;
      }
    }
    return false;
  }
}

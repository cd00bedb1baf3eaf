package solve.cops.team;

import java.util.BitSet;
import solve.cops.bits.Graph;

/**
 * A lower bound by counting, after Aigner and Fromme, "A game of cops and robbers", 1984. A haven
 * is a set of vertices, each with more neighbours in the set than the cops can stand on or beside.
 * A robber who keeps to it always has a safe step.
 */
final class Haven {
  private Haven() {}

  /**
   * Returns a haven against {@code cops} cops, found by dropping vertices that fail the count until
   * none does. The result is empty if none is found, though one may exist.
   */
  static BitSet against(int cops, Graph graph, boolean robberMayWait, Budget budget) {
    BitSet haven = new BitSet();
    haven.set(0, graph.vertices());
    BitSet doubtful = (BitSet) haven.clone();
    for (int vertex = 0; !doubtful.isEmpty(); ) {
      vertex = doubtful.nextSetBit(vertex < doubtful.length() ? vertex : 0);
      budget.checkTime();
      doubtful.clear(vertex);
      BitSet steps = BitSet.valueOf(graph.row(vertex));
      steps.and(haven);
      if (!leavesAStep(cops, graph, robberMayWait, vertex, steps)) {
        haven.clear(vertex);
        doubtful.or(steps);
      }
    }
    return haven;
  }

  /**
   * Returns whether the cops can never dominate all the robber's {@code steps} from {@code vertex}.
   * A robber who may wait has to move only when a cop is adjacent, and that cop may dominate fewer
   * steps.
   */
  private static boolean leavesAStep(
      int cops, Graph graph, boolean robberMayWait, int vertex, BitSet steps) {
    BitSet near = (BitSet) steps.clone();
    steps.stream().forEach(step -> near.or(BitSet.valueOf(graph.row(step))));
    near.clear(vertex);
    long[] words = steps.toLongArray();
    int degree = steps.cardinality();
    int most = 0;
    int mostBeside = 0;
    for (int cop = near.nextSetBit(0); cop >= 0; cop = near.nextSetBit(cop + 1)) {
      int covered = steps.get(cop) ? 1 : 0;
      for (int word = 0; word < words.length; word++) {
        covered += Long.bitCount(words[word] & graph.row(cop)[word]);
      }
      most = Math.max(most, covered);
      mostBeside =
          robberMayWait && !graph.hasEdge(cop, vertex) ? mostBeside : Math.max(mostBeside, covered);
      if (mostBeside + (cops - 1) * most >= degree) {
        return false;
      }
    }
    return degree > 0;
  }
}

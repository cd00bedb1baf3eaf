package solve.juggernaut.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import solve.juggernaut.tour.cuts.Cut;
import solve.juggernaut.tour.graph.Skeleton;

/**
 * A lower bound that no rounding error can spoil (Neumaier and Shcherbina, "Safe bounds in linear
 * and mixed-integer linear programming", 2004).
 *
 * <p>For any dual values y, a walk x has length cx = y(Ax) + (c - yA)x. Putting each row of Ax and
 * each edge of x on its cheaper bound can only lower that. The y are rounded first and the rest is
 * integer arithmetic, so poor ones give a weak bound, never a wrong one.
 */
final class SafeDualBound {
  static final long ONE = 1_000_000;

  /** The cap on a dual value's magnitude, which keeps every sum far from overflow. */
  private static final long LARGEST_DUAL = ONE * ONE;

  final DualSolution dual;

  /** Each edge's reduced cost, in millionths, as is the unrounded bound {@code sum}. */
  final long[] reduced;

  private final long sum;

  /** For each edge, its upper bound if its reduced cost is negative, else its lower bound. */
  private final byte[] cheaper;

  SafeDualBound(Skeleton skeleton, byte[] lower, byte[] upper, List<Row> rows, double[] rowDuals) {
    reduced = new long[skeleton.edges];
    for (int edge = 0; edge < reduced.length; edge++) {
      reduced[edge] = skeleton.length[edge] * ONE;
    }
    List<Cut> cuts = new ArrayList<>();
    long[] values = new long[rows.size()];
    long total = 0;
    for (int index = 0; index < rows.size(); index++) {
      Row row = rows.get(index);
      long lowest = row.most() == Row.UNLIMITED ? 0 : -LARGEST_DUAL;
      long y =
          Math.max(
              lowest,
              Math.min(Math.round(rowDuals[index] * ONE / row.cut().scale()), LARGEST_DUAL));
      if (y != 0) {
        total = Math.addExact(total, y * (y > 0 ? row.least() : row.most()));
        subtractRow(row.cut().terms(skeleton), y);
        values[cuts.size()] = y;
        cuts.add(row.cut());
      }
    }
    cheaper = new byte[skeleton.edges];
    for (int edge = 0; edge < reduced.length; edge++) {
      cheaper[edge] = reduced[edge] < 0 ? upper[edge] : lower[edge];
      total = Math.addExact(total, reduced[edge] * cheaper[edge]);
    }
    sum = total;
    dual = new DualSolution(cuts, Arrays.copyOf(values, cuts.size()), -Math.floorDiv(-sum, ONE));
  }

  private void subtractRow(Cut.Terms terms, long y) {
    int[] edges = terms.edges();
    int[] coefficients = terms.coefficients();
    for (int term = 0; term < edges.length; term++) {
      reduced[edges[term]] -= y * coefficients[term];
    }
  }

  /** Returns the lower bound, rounded up: no walk of the branch is shorter. */
  long value() {
    return dual.bound();
  }

  /** Reduced-cost fixing: narrows each edge to the values that leave a walk under {@code best}. */
  void fixEdges(byte[] lower, byte[] upper, int best) {
    long gap = (best - 1) * ONE - sum;
    for (int edge = 0; edge < reduced.length; edge++) {
      if (gap >= 0 && 2 * Math.abs(reduced[edge]) > gap) {
        long steps = gap / Math.abs(reduced[edge]);
        if (reduced[edge] > 0) {
          upper[edge] = (byte) Math.min(upper[edge], cheaper[edge] + steps);
        } else {
          lower[edge] = (byte) Math.max(lower[edge], cheaper[edge] - steps);
        }
      }
    }
  }

  /** Returns whether reduced costs bar at least a third of the edges from beating {@code best}. */
  boolean rulesOutMany(int best) {
    int count = 0;
    for (long cost : reduced) {
      count += cost > (best - 1) * ONE - sum ? 1 : 0;
    }
    return 3 * count >= reduced.length;
  }
}

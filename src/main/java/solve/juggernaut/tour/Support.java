package solve.juggernaut.tour;

import java.util.Arrays;

/** A fractional tour: the edges that the linear program uses at all, and how much of each. */
final class Support {
  /** Amounts this near to 0 or 1 count as whole. */
  static final double TOLERANCE = 1e-6;

  final int stops;
  final int size;

  /** For each used edge: its number, its two stops and its amount. */
  final int[] edge;

  final int[] low;
  final int[] high;
  final double[] amount;

  Support(Edges edges, int[] candidates, double[] amounts) {
    stops = edges.stops;
    edge = new int[candidates.length];
    int count = 0;
    for (int candidate : candidates) {
      if (amounts[candidate] > TOLERANCE) {
        edge[count++] = candidate;
      }
    }
    size = count;
    low = new int[size];
    high = new int[size];
    amount = new double[size];
    for (int index = 0; index < size; index++) {
      low[index] = edges.low[edge[index]];
      high[index] = edges.high[edge[index]];
      amount[index] = amounts[edge[index]];
    }
  }

  double amountOf(int anyEdge) {
    int index = Arrays.binarySearch(edge, 0, size, anyEdge);
    return index < 0 ? 0 : amount[index];
  }

  /** How far each amount is from a whole number. */
  double[] fractions() {
    double[] fractions = new double[size];
    for (int index = 0; index < size; index++) {
      fractions[index] = Math.max(0, Math.min(amount[index], 1 - amount[index]));
    }
    return fractions;
  }

  /** The indexes of the keys above {@link #TOLERANCE}, largest key first. Keys are below 1000. */
  static int[] descending(double[] keys) {
    long[] packed = new long[keys.length];
    int count = 0;
    for (int index = 0; index < keys.length; index++) {
      if (keys[index] > TOLERANCE) {
        packed[count++] = -Math.round(keys[index] / TOLERANCE) << Integer.SIZE | index;
      }
    }
    Arrays.sort(packed, 0, count);
    int[] indexes = new int[count];
    for (int rank = 0; rank < count; rank++) {
      indexes[rank] = (int) packed[rank];
    }
    return indexes;
  }
}

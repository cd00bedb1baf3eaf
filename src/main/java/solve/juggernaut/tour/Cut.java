package solve.juggernaut.tour;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A rule that every tour keeps: it uses at most {@code limit} of the edges that lie inside a set of
 * stops or are listed as teeth.
 */
final class Cut {
  private final BitSet inside;
  private final int[] teeth;
  final int limit;

  /**
   * With no teeth: a tour has fewer edges than stops inside a set. With an odd number of edges that
   * leave the set as teeth: the set's stops have two edge ends each, and half an edge rounds down.
   * Either rule says the same of the other stops, so the smaller side is kept.
   */
  Cut(BitSet set, int[] teeth, int stops) {
    inside = (BitSet) set.clone();
    int size = inside.cardinality();
    if (2 * size > stops || (2 * size == stops && inside.get(0))) {
      inside.flip(0, stops);
    }
    this.teeth = teeth;
    limit = inside.cardinality() + Math.floorDiv(teeth.length - 1, 2);
  }

  int[] edges() {
    int size = inside.cardinality();
    int[] edges = Arrays.copyOf(teeth, teeth.length + size * (size - 1) / 2);
    int count = teeth.length;
    for (int v = inside.nextSetBit(0); v >= 0; v = inside.nextSetBit(v + 1)) {
      for (int u = inside.nextSetBit(0); u < v; u = inside.nextSetBit(u + 1)) {
        edges[count++] = Edges.between(u, v);
      }
    }
    return edges;
  }

  /** By how much a fractional tour breaks the rule. */
  double violation(Support support) {
    double used = 0;
    for (int index = 0; index < support.size; index++) {
      if (inside.get(support.low[index]) && inside.get(support.high[index])) {
        used += support.amount[index];
      }
    }
    for (int tooth : teeth) {
      used += support.amountOf(tooth);
    }
    return used - limit;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Cut cut && inside.equals(cut.inside) && Arrays.equals(teeth, cut.teeth);
  }

  @Override
  public int hashCode() {
    return inside.hashCode() * 31 + Arrays.hashCode(teeth);
  }
}

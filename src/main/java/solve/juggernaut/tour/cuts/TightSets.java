package solve.juggernaut.tour.cuts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Finds vertex sets S with x(δ(S)) near or below 2. One set grows greedily from each vertex, by the
 * neighbour that leaves x(δ(S)) least, up to half of all vertices.
 */
final class TightSets {
  private static final double NEARLY_TIGHT = 2.7;
  private static final double JITTER = 1e-4;
  private static final double VIOLATED = 1.999;
  private static final int MOST_PER_VERTEX = 12;

  /** A set S of the support graph's vertices, with its size and, as crossings, x(δ(S)). */
  record Subset(BitSet vertices, int size, double crossings) {}

  /** The sets of violated subtour cuts: at most one from each seed vertex. */
  final Set<BitSet> violated = new LinkedHashSet<>();

  final List<Subset> subsets = new ArrayList<>();

  private final SupportGraph support;
  private final long[] keys;
  private final Set<Long> seen = new HashSet<>();

  TightSets(SupportGraph support, Random random) {
    this.support = support;
    keys = new long[support.vertices];
    Arrays.setAll(keys, vertex -> random.nextLong());
    for (int vertex = 0; vertex < support.vertices; vertex++) {
      grow(vertex);
    }
  }

  private void grow(int seed) {
    BitSet set = new BitSet(support.vertices);
    double[] toSet = new double[support.vertices];
    int[] frontier = new int[support.vertices];
    frontier[0] = seed;
    int waiting = 1;
    double crossings = 0;
    double fewest = VIOLATED;
    BitSet best = null;
    long key = 0;
    for (int size = 1, found = 0; 2 * size <= support.vertices && waiting > 0; size++) {
      int place = bestNeighbour(frontier, waiting, toSet, seed);
      int vertex = frontier[place];
      frontier[place] = frontier[--waiting];
      set.set(vertex);
      key ^= keys[vertex];
      crossings += support.degree[vertex] - 2 * toSet[vertex];
      for (int edge : support.at[vertex]) {
        int other = support.across(edge, vertex);
        if (toSet[other] == 0 && other != seed) {
          frontier[waiting++] = other;
        }
        toSet[other] += support.primal[edge];
      }
      if (crossings < fewest) {
        fewest = crossings - 0.1;
        best = (BitSet) set.clone();
      } else if (best != null && crossings > fewest + 1) {
        break;
      }
      if (crossings < NEARLY_TIGHT && found < MOST_PER_VERTEX && seen.add(key)) {
        subsets.add(new Subset((BitSet) set.clone(), size, crossings));
        found++;
      }
    }
    if (best != null) {
      violated.add(best);
    }
  }

  private int bestNeighbour(int[] frontier, int waiting, double[] toSet, int seed) {
    int best = 0;
    double most = Double.NEGATIVE_INFINITY;
    for (int place = 0; place < waiting; place++) {
      double saved =
          2 * toSet[frontier[place]]
              - support.degree[frontier[place]]
              + JITTER * (byte) ((keys[frontier[place]] * keys[seed]) >> 40);
      if (saved > most) {
        most = saved;
        best = place;
      }
    }
    return best;
  }
}

package solve.cops.retrograde;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import solve.cops.bits.Bits;
import solve.cops.bits.Graph;

/**
 * Renumbers the vertices so that a large graph is cheap to analyse.
 *
 * <p>The order is breadth-first from a vertex farthest from vertex 0. That gives neighbours near
 * numbers, so a row has few non-zero words. A wide layer is bisected recursively by Hamming
 * distance, so that the vertices of one word have much the same neighbours.
 *
 * <p><em>True twins</em> have the same closed neighbourhood, so they play alike. Two of each class
 * are kept, so that the robber can step from one to another; the rest share the number of the
 * first.
 */
final class Renumbering {
  /** Graphs of up to this many vertices keep their numbers, since a row fits one cache line. */
  private static final int SMALL_GRAPH = 512;

  /** For each vertex of the graph, its new number. */
  final int[] rank;

  /** The adjacency matrix under the new numbers, with a bit set for each row. */
  final long[][] rows;

  Renumbering(Graph graph) {
    rank = new int[graph.vertices()];
    rows = graph.vertices() <= SMALL_GRAPH ? keepNumbers(graph) : renumber(graph);
  }

  private long[][] keepNumbers(Graph graph) {
    long[][] same = new long[rank.length][];
    for (int vertex = 0; vertex < rank.length; vertex++) {
      rank[vertex] = vertex;
      same[vertex] = graph.row(vertex);
    }
    return same;
  }

  private long[][] renumber(Graph graph) {
    int[] kept = new int[rank.length];
    int count = 0;
    // The new numbers of the twins that are kept, by their closed neighbourhood.
    Map<BitSet, List<Integer>> classes = new HashMap<>();
    for (int vertex : breadthFirstOrder(graph)) {
      BitSet closed = BitSet.valueOf(graph.row(vertex));
      closed.set(vertex);
      classes.putIfAbsent(closed, new ArrayList<>());
      List<Integer> twins = classes.get(closed);
      if (twins.size() == 2) {
        rank[vertex] = twins.get(0);
      } else {
        twins.add(count);
        kept[count] = vertex;
        rank[vertex] = count++;
      }
    }
    long[][] renumbered = new long[count][Bits.words(count)];
    for (int number = 0; number < count; number++) {
      copyRow(graph.row(kept[number]), renumbered[number]);
      renumbered[number][number >> 6] &= ~(1L << number);
    }
    return renumbered;
  }

  private void copyRow(long[] row, long[] renumbered) {
    for (int word = 0; word < row.length; word++) {
      for (long left = row[word]; left != 0; left &= left - 1) {
        int number = rank[Bits.lowest(word, left)];
        renumbered[number >> 6] |= 1L << number;
      }
    }
  }

  private static int[] breadthFirstOrder(Graph graph) {
    int[] fromFirst = byDistance(graph.distancesFrom(0));
    int[] distTo = graph.distancesFrom(fromFirst[fromFirst.length - 1]);
    int[] order = byDistance(distTo);
    for (int from = 0, to = 1; to <= order.length; to++) {
      if (to == order.length || distTo[order[to]] != distTo[order[from]]) {
        bisect(graph, order, from, to);
        from = to;
      }
    }
    return order;
  }

  /**
   * Sorts a range of {@code order} by which of two very different adjacency rows each vertex's row
   * is nearer to in Hamming distance, then recurses on each half.
   */
  private static void bisect(Graph graph, int[] order, int from, int to) {
    if (to - from <= Long.SIZE) {
      return;
    }
    long[] first = farthestRow(graph, order, from, to, graph.row(order[from]));
    long[] last = farthestRow(graph, order, from, to, first);
    if (hamming(first, last) < Long.SIZE) {
      return; // The rows are all alike, or have too few edges to tell.
    }
    long[] keys = new long[to - from];
    for (int place = from; place < to; place++) {
      long[] row = graph.row(order[place]);
      keys[place - from] = (long) (hamming(row, first) - hamming(row, last)) << 32 | order[place];
    }
    Arrays.sort(keys);
    for (int place = from; place < to; place++) {
      order[place] = (int) keys[place - from];
    }
    int middle = (from + to + Long.SIZE) / 2 & -Long.SIZE;
    bisect(graph, order, from, middle);
    bisect(graph, order, middle, to);
  }

  private static long[] farthestRow(Graph graph, int[] order, int from, int to, long[] row) {
    long[] best = row;
    for (int place = from, most = 0; place < to; place++) {
      int distance = hamming(row, graph.row(order[place]));
      if (distance > most) {
        most = distance;
        best = graph.row(order[place]);
      }
    }
    return best;
  }

  private static int hamming(long[] a, long[] b) {
    int count = 0;
    for (int word = 0; word < a.length; word++) {
      count += Long.bitCount(a[word] ^ b[word]);
    }
    return count;
  }

  /** Returns the vertices counting-sorted by distance. Unreachable ones, at -1, come first. */
  private static int[] byDistance(int[] distTo) {
    int[] nearer = new int[distTo.length + 2];
    for (int distance : distTo) {
      nearer[distance + 2]++;
    }
    for (int at = 1; at < nearer.length; at++) {
      nearer[at] += nearer[at - 1];
    }
    int[] order = new int[distTo.length];
    for (int vertex = 0; vertex < order.length; vertex++) {
      order[nearer[distTo[vertex] + 1]++] = vertex;
    }
    return order;
  }
}

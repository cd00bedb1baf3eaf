package solve.juggernaut.tour.cuts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import solve.juggernaut.tour.graph.Graph;
import solve.juggernaut.tour.graph.Skeleton;

/**
 * The shrunk support graph: the edges that a primal solution uses, with vertices merged where that
 * hides no violated cut. Most of a solution is plain paths, and each becomes a single edge.
 */
final class SupportGraph extends Graph {

  /** For each shrunk vertex, the original vertices in it. */
  private final BitSet[] members;

  final double[] primal;
  final double[] degree;

  private SupportGraph(BitSet[] members, int[] from, int[] to, double[] primal) {
    super(members.length, from, to);
    this.members = members;
    this.primal = primal;
    degree = new double[vertices];
    for (int edge = 0; edge < edges; edge++) {
      degree[from[edge]] += primal[edge];
      degree[to[edge]] += primal[edge];
    }
  }

  static SupportGraph of(Skeleton skeleton, double[] primal, Random random, boolean shrinks) {
    BitSet[] alone = new BitSet[skeleton.vertices];
    int[] own = new int[skeleton.vertices];
    for (int vertex = 0; vertex < own.length; vertex++) {
      own[vertex] = vertex;
      alone[vertex] = new BitSet();
      alone[vertex].set(vertex);
    }
    SupportGraph support = merge(skeleton, primal, alone, own);
    for (int[] leader = support.leaders(random);
        shrinks && leader.length > 0;
        leader = support.leaders(random)) {
      support = merge(support, support.primal, support.members, leader);
    }
    return support;
  }

  /** Returns the graph with each vertex shrunk into its leader, and parallel edges summed. */
  private static SupportGraph merge(Graph graph, double[] primal, BitSet[] members, int[] leader) {
    int[] number = new int[graph.vertices];
    BitSet[] merged = new BitSet[graph.vertices];
    int vertices = 0;
    for (int vertex = 0; vertex < graph.vertices; vertex++) {
      if (leader[vertex] == vertex) {
        merged[vertices] = members[vertex];
        number[vertex] = vertices++;
      }
    }
    for (int vertex = 0; vertex < graph.vertices; vertex++) {
      number[vertex] = number[leader[vertex]];
      merged[number[vertex]].or(members[vertex]);
    }
    Map<Integer, Integer> edgeOf = new HashMap<>();
    int[] from = new int[graph.edges];
    int[] to = new int[graph.edges];
    double[] sums = new double[graph.edges];
    for (int edge = 0; edge < graph.edges; edge++) {
      if (primal[edge] > TINY && number[graph.from[edge]] != number[graph.to[edge]]) {
        int low = Math.min(number[graph.from[edge]], number[graph.to[edge]]);
        int high = Math.max(number[graph.from[edge]], number[graph.to[edge]]);
        int index = edgeOf.getOrDefault(low * vertices + high, edgeOf.size());
        edgeOf.put(low * vertices + high, index);
        from[index] = low;
        to[index] = high;
        sums[index] += primal[edge];
      }
    }
    int edges = edgeOf.size();
    return new SupportGraph(
        Arrays.copyOf(merged, vertices),
        Arrays.copyOf(from, edges),
        Arrays.copyOf(to, edges),
        Arrays.copyOf(sums, edges));
  }

  /**
   * Returns for each vertex the vertex to shrink it into, or an empty array if none shrinks.
   * Padberg and Rinaldi's rule shrinks u and v if x(u, v) = 1 and x(u, w) + x(v, w) = 1 for some w.
   * The scan starts at random, so that a path is not always divided at the same edge.
   */
  private int[] leaders(Random random) {
    int[] leader = new int[vertices];
    for (int vertex = 0; vertex < vertices; vertex++) {
      leader[vertex] = vertex;
    }
    boolean[] taken = new boolean[vertices];
    boolean any = false;
    for (int turn = 0, first = random.nextInt(edges + 1); turn < edges; turn++) {
      int edge = (first + turn) % edges;
      int u = from[edge];
      int v = to[edge];
      if (Math.abs(primal[edge] - 1) < TINY
          && degree[u] + degree[v] < 4 + TINY
          && !taken[u]
          && !taken[v]
          && (hasThird(u, v, leader) || hasThird(v, u, leader))) {
        leader[v] = u;
        taken[u] = true;
        taken[v] = true;
        any = true;
      }
    }
    return any ? leader : new int[0];
  }

  private boolean hasThird(int u, int v, int[] leader) {
    for (int edge : at[u]) {
      int third = leader[across(edge, u)];
      if (third != v
          && degree[third] < 2 + TINY
          && Math.abs(amountTo(u, third, leader) + amountTo(v, third, leader) - 1) < TINY) {
        return true;
      }
    }
    return false;
  }

  private double amountTo(int vertex, int other, int[] leader) {
    double sum = 0;
    for (int edge : at[vertex]) {
      sum += leader[across(edge, vertex)] == other ? primal[edge] : 0;
    }
    return sum;
  }

  /** Returns the original vertices that were shrunk into the vertices of {@code set}. */
  BitSet expand(BitSet set) {
    BitSet all = new BitSet();
    for (int vertex = set.nextSetBit(0); vertex >= 0; vertex = set.nextSetBit(vertex + 1)) {
      all.or(members[vertex]);
    }
    return all;
  }

  /** Returns a cut of this shrunk graph as a cut on the original vertices. */
  Cut expand(Cut cut, int skeletonVertices) {
    List<Tooth> teeth = new ArrayList<>();
    for (Tooth tooth : cut.teeth()) {
      List<BitSet> parts = new ArrayList<>();
      for (BitSet part : tooth.parts()) {
        parts.add(expand(part));
      }
      teeth.add(new Tooth(parts));
    }
    return Cut.of(expand(cut.handle()), teeth, skeletonVertices);
  }
}

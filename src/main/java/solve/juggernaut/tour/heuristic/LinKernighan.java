package solve.juggernaut.tour.heuristic;

import java.util.Random;
import solve.juggernaut.tour.graph.Graph;
import solve.juggernaut.tour.graph.IndexSort;
import solve.juggernaut.tour.graph.Skeleton;

/**
 * Finds short tours, with no proof: apply chains of moves until none helps, kick the tour out of
 * that local optimum, and keep the result unless it is longer (Applegate, Cook and Rohe, "Chained
 * Lin-Kernighan for large traveling salesman problems", 2003). Each link of a chain is the best
 * sequential 3-opt move (Helsgaun, "An effective implementation of the Lin-Kernighan traveling
 * salesman heuristic", 2000): t1-t2, t3-t4 and t5-t6 go out, and t2-t3, t4-t5 and t6-t1 come in.
 */
final class LinKernighan {
  private static final int DEPTH = 6;
  private static final int NEAREST = 5;
  private static final int LONGEST_KICKED_SEGMENT = 30;

  private final int[][] distance;
  private final int vertices;

  /** For each vertex, its candidate neighbours: those that a move may join it to. */
  private final int[][] candidates;

  /** The source of kicks. Its seed is fixed, so that every run gives the same tour. */
  private final Random random = new Random(0);

  /** The vertices from which a chain is still to be tried, as a stack and as a set. */
  private final int[] active;

  private final boolean[] isActive;
  private int activeCount;
  private ArrayTour tour = new ArrayTour(new int[0]);

  /** The current chain of 3-opt moves: t2 to t6 of each, five entries a move. */
  private final int[] chain = new int[5 * DEPTH];

  /** The gain, before the closing edge, of the move last written to {@code chain}. */
  private int linkGain;

  LinKernighan(int[][] distance) {
    this.distance = distance;
    vertices = distance.length;
    candidates = new int[vertices][];
    active = new int[vertices];
    isActive = new boolean[vertices];
  }

  /**
   * Picks each vertex's candidate neighbours: first along the LP solution's edges, which bridge the
   * gaps between clusters, then by least reduced cost.
   */
  void chooseCandidates(Skeleton skeleton, double[] primal, long[] reduced) {
    for (int vertex = 0; vertex < vertices; vertex++) {
      int[] edges = skeleton.at[vertex];
      double[] keys = new double[edges.length];
      for (int index = 0; index < keys.length; index++) {
        keys[index] =
            primal[edges[index]] > Graph.TINY
                ? -primal[edges[index]]
                : Math.max(0, reduced[edges[index]]);
      }
      int[] order = IndexSort.ascending(keys);
      candidates[vertex] = new int[Math.min(order.length, NEAREST)];
      for (int rank = 0; rank < candidates[vertex].length; rank++) {
        candidates[vertex][rank] = skeleton.across(edges[order[rank]], vertex);
      }
    }
  }

  /** Returns the tour after chained Lin-Kernighan from {@code order}. It is never longer. */
  int[] improve(int[] order, int kicks) {
    tour = new ArrayTour(order);
    for (int vertex : order) {
      activate(vertex);
    }
    descend();
    for (int kick = 0; kick < kicks && vertices > 7; kick++) {
      tour.commit();
      if (kick() > descend()) {
        tour.undoTo(0);
      }
    }
    return tour.order();
  }

  /** Applies a random double bridge, which no sequential move undoes. Returns the added length. */
  private int kick() {
    int[] last = new int[4];
    int[] first = new int[4];
    for (int cut = 0; cut < 4; cut++) {
      last[cut] =
          cut == 0
              ? random.nextInt(vertices)
              : tour.ahead(
                  last[cut - 1],
                  1 + random.nextInt(Math.min(LONGEST_KICKED_SEGMENT, vertices / 4)));
      first[cut] = tour.next(last[cut], 1);
      activate(last[cut]);
      activate(first[cut]);
    }
    tour.flip(last[0], first[0], last[3], first[3]);
    tour.flip(last[0], last[3], first[2], last[2]);
    tour.flip(last[3], last[2], first[1], last[1]);
    tour.flip(last[2], last[1], first[0], first[3]);
    int cost = 0;
    for (int cut = 0; cut < 4; cut++) {
      cost += distance[last[cut]][first[cut ^ 2]] - distance[last[cut]][first[cut]];
    }
    return cost;
  }

  /** Applies improving chains until no vertex is active, and returns the length saved. */
  private int descend() {
    int total = 0;
    while (activeCount > 0) {
      int t1 = active[--activeCount];
      isActive[t1] = false;
      total += tryChain(t1, tour.next(t1, 1));
      total += tryChain(t1, tour.next(t1, -1));
    }
    return total;
  }

  /** Tries a chain that first removes t1-first. Returns its gain, or undoes it and returns 0. */
  private int tryChain(int t1, int first) {
    int mark = tour.mark();
    int gain = distance[t1][first];
    for (int at = 0, t2 = first; at < chain.length && gain > 0; t2 = chain[at + 4], at += 5) {
      gain = bestLink(t1, t2, gain, at);
      if (gain > 0 && move(t1, at) < gain) {
        for (int index = 0; index < at + 5; index++) {
          activate(chain[index]);
        }
        activate(t1);
        return gain - distance[chain[at + 4]][t1];
      }
    }
    tour.undoTo(mark);
    return 0;
  }

  /**
   * Writes to {@code chain} the first move that closes with a gain, or else the one with the most
   * gain before closing. Returns that gain, or 0 if there is no move. In a 2-opt move t5 = t6 = t4.
   */
  private int bestLink(int t1, int t2, int gain, int at) {
    int way = tour.next(t1, 1) == t2 ? 1 : -1;
    linkGain = 0;
    for (int t3 : candidates[t2]) {
      int g1 = gain - distance[t2][t3];
      for (int side = -1; side <= 1 && g1 > 0 && t3 != t1 && t3 != tour.next(t2, way); side += 2) {
        int t4 = tour.next(t3, side * way);
        int g2 = g1 + distance[t3][t4];
        if (side < 0 && g2 > distance[t4][t1]) {
          note(at, t2, t3, t4, t4, t4, g2);
          return g2;
        }
        if (closesWithThirdEdge(t1, t2, t3, t4, g2, at)) {
          return linkGain;
        }
      }
    }
    return linkGain;
  }

  private boolean closesWithThirdEdge(int t1, int t2, int t3, int t4, int g2, int at) {
    int way = tour.next(t1, 1) == t2 ? 1 : -1;
    boolean isTour = tour.next(t4, way) == t3;
    for (int t5 : candidates[t4]) {
      int g3 = g2 - distance[t4][t5];
      boolean isNew = g3 > 0 && t5 != t1 && t5 != tour.next(t4, 1) && t5 != tour.next(t4, -1);
      for (int turn = -1; isNew && turn <= 1; turn += 2) {
        int t6 = tour.next(t5, turn * way);
        // If t2 to t3 has become a subtour, t5 must lie on it to break it.
        if (t6 != t1
            && tour.isBetween(t2, t5, t3, way) == (turn > 0 || !isTour)
            && offer(at, t1, t2, t3, t4, t5, t6, g3 + distance[t5][t6])) {
          return true;
        }
      }
    }
    return false;
  }

  /** Notes a move if it closes with a gain or is the best so far. Returns whether it so closes. */
  private boolean offer(int at, int t1, int t2, int t3, int t4, int t5, int t6, int gain) {
    boolean closes = gain > distance[t6][t1];
    if (closes || (gain > linkGain && !wasAdded(t5, t6, at) && !wasAdded(t3, t4, at))) {
      note(at, t2, t3, t4, t5, t6, gain);
    }
    return closes;
  }

  private void note(int at, int t2, int t3, int t4, int t5, int t6, int gain) {
    chain[at] = t2;
    chain[at + 1] = t3;
    chain[at + 2] = t4;
    chain[at + 3] = t5;
    chain[at + 4] = t6;
    linkGain = gain;
  }

  private boolean wasAdded(int u, int v, int end) {
    for (int at = 0; at < end; at += at % 5 == 0 ? 2 : 3) {
      if ((chain[at] == u && chain[at + 1] == v) || (chain[at] == v && chain[at + 1] == u)) {
        return true;
      }
    }
    return false;
  }

  /** Applies the move at {@code chain[at]}, and returns the length of its closing edge t6-t1. */
  private int move(int t1, int at) {
    int t2 = chain[at];
    int t3 = chain[at + 1];
    int t4 = chain[at + 2];
    int t5 = chain[at + 3];
    int t6 = chain[at + 4];
    int way = tour.next(t1, 1) == t2 ? 1 : -1;
    if (tour.next(t4, way) == t3) {
      tour.flip(t1, t2, t4, t3);
      if (t6 != t4) {
        tour.flip(t1, t4, t6, t5);
      }
    } else if (tour.next(t5, way) == t6) {
      tour.flip(t1, t2, t3, t4);
      tour.flip(t1, t3, t6, t5);
      tour.flip(t3, t5, t2, t4);
    } else {
      tour.flip(t1, t2, t6, t5);
      tour.flip(t2, t5, t3, t4);
    }
    return distance[t6][t1];
  }

  private void activate(int vertex) {
    if (!isActive[vertex]) {
      isActive[vertex] = true;
      active[activeCount++] = vertex;
    }
  }
}

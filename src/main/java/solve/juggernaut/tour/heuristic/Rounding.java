package solve.juggernaut.tour.heuristic;

import java.util.Arrays;
import solve.juggernaut.tour.graph.Graph;
import solve.juggernaut.tour.graph.IndexSort;
import solve.juggernaut.tour.graph.Skeleton;

/** Rounds primal solutions to tours. A tour starts on vertex 0 and ends on the finish. */
final class Rounding {
  private static final int NONE = -1;

  private Rounding() {}

  /** Returns two neighbour slots for each vertex, all empty but for the start-finish edge. */
  static int[][] noLinks(int vertices) {
    int[][] links = new int[vertices][];
    Arrays.setAll(
        links,
        vertex -> new int[] {vertex == 0 ? vertices - 1 : vertex == vertices - 1 ? 0 : NONE, NONE});
    return links;
  }

  /** Returns each vertex's neighbours on disjoint paths, built greedily by largest LP value. */
  static int[][] heaviestLinks(Skeleton skeleton, double[] primal) {
    int[][] links = noLinks(skeleton.vertices);
    int[] farEnd = new int[skeleton.vertices];
    Arrays.setAll(farEnd, vertex -> links[vertex][0] == NONE ? vertex : links[vertex][0]);
    double[] keys = new double[skeleton.edges];
    Arrays.setAll(keys, edge -> -primal[edge]);
    for (int edge : IndexSort.ascending(keys)) {
      int u = skeleton.from[edge];
      int v = skeleton.to[edge];
      if (primal[edge] > Graph.TINY
          && links[u][1] == NONE
          && links[v][1] == NONE
          && farEnd[u] != v) {
        links[u][links[u][0] == NONE ? 0 : 1] = v;
        links[v][links[v][0] == NONE ? 0 : 1] = u;
        int end = farEnd[u];
        farEnd[end] = farEnd[v];
        farEnd[farEnd[end]] = end;
      }
    }
    return links;
  }

  /** Returns a tour that follows each path to its end, then goes to the nearest end of another. */
  static int[] join(int[][] links, int[][] distance) {
    int[] tour = new int[links.length];
    boolean[] done = new boolean[links.length];
    for (int place = 0, vertex = 0; place < tour.length; place++) {
      int next =
          place == 0 ? NONE : isOpen(links[vertex][0], done) ? links[vertex][0] : links[vertex][1];
      vertex = isOpen(next, done) ? next : nearestEnd(links, done, distance[vertex]);
      tour[place] = vertex;
      done[vertex] = true;
    }
    return tour;
  }

  private static boolean isOpen(int vertex, boolean[] done) {
    return vertex != NONE && !done[vertex];
  }

  private static int nearestEnd(int[][] links, boolean[] done, int[] distance) {
    int best = NONE;
    for (int vertex = 0; vertex < links.length; vertex++) {
      if (!done[vertex]
          && links[vertex][1] == NONE
          && (best == NONE || distance[vertex] < distance[best])) {
        best = vertex;
      }
    }
    return best;
  }
}

package solve.juggernaut.tour.graph;

import java.util.Arrays;

/** An undirected graph with numbered edges. */
public class Graph {
  /** An edge whose primal value is at most this counts as unused. */
  public static final double TINY = 1e-6;

  public final int vertices;
  public final int edges;
  public final int[] from;
  public final int[] to;

  /** For each vertex, the numbers of its incident edges. */
  public final int[][] at;

  public Graph(int vertices, int[] from, int[] to) {
    this.vertices = vertices;
    this.from = from;
    this.to = to;
    edges = from.length;
    int[] degree = new int[vertices];
    for (int edge = 0; edge < edges; edge++) {
      degree[from[edge]]++;
      degree[to[edge]]++;
    }
    at = new int[vertices][];
    for (int vertex = 0; vertex < vertices; vertex++) {
      at[vertex] = new int[degree[vertex]];
    }
    for (int edge = edges - 1; edge >= 0; edge--) {
      at[from[edge]][--degree[from[edge]]] = edge;
      at[to[edge]][--degree[to[edge]]] = edge;
    }
  }

  public final int across(int edge, int vertex) {
    return from[edge] + to[edge] - vertex;
  }

  /** Returns the vertices reachable from 0, breadth first. Fills in each one's parent edge. */
  public final int[] spanningTree(int[] treeEdge) {
    int[] order = new int[vertices];
    Arrays.fill(treeEdge, -1);
    int tail = 1;
    for (int head = 0; head < tail; head++) {
      for (int edge : at[order[head]]) {
        int other = across(edge, order[head]);
        if (other != 0 && treeEdge[other] < 0) {
          treeEdge[other] = edge;
          order[tail++] = other;
        }
      }
    }
    return Arrays.copyOf(order, tail);
  }

  public final boolean isConnected() {
    return spanningTree(new int[vertices]).length == vertices;
  }
}

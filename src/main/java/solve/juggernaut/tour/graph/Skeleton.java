package solve.juggernaut.tour.graph;

import java.util.Arrays;

/**
 * The graph on which the search solves the graphical TSP: a shortest closed walk that visits every
 * vertex at least once (Cornuéjols, Fonlupt and Naddef, "The traveling salesman problem on a graph
 * and some related integer polyhedra", 1985).
 *
 * <p>It keeps the edges with no third vertex on the way; any other is as long as the path through
 * that vertex. Walks have far fewer ties than tours, above all on collinear points. An extra
 * vertex, the finish, is joined to all others at length 0, and closes the walk.
 */
public final class Skeleton extends Graph {
  /** The edge from the start to the finish, which every closed walk takes once. */
  public static final int HOME = 0;

  public final int[] length;

  private Skeleton(int vertices, int[] from, int[] to, int[] length) {
    super(vertices, from, to);
    this.length = length;
  }

  /** Returns the skeleton of a distance matrix, which must be a metric. */
  public static Skeleton of(int[][] distance) {
    int vertices = distance.length;
    int[] ends = new int[vertices * (vertices + 1)];
    int count = 0;
    for (int vertex = 0; vertex < vertices; vertex++) {
      ends[count++] = vertex;
      ends[count++] = vertices;
      for (int other : directNeighbours(distance, vertex)) {
        if (other > vertex) {
          ends[count++] = vertex;
          ends[count++] = other;
        }
      }
    }
    int[] from = new int[count / 2];
    int[] to = new int[count / 2];
    int[] length = new int[count / 2];
    for (int edge = 0; edge < from.length; edge++) {
      from[edge] = ends[2 * edge];
      to[edge] = ends[2 * edge + 1];
      length[edge] = to[edge] == vertices ? 0 : distance[from[edge]][to[edge]];
    }
    return new Skeleton(vertices + 1, from, to, length);
  }

  /**
   * Returns the vertices with no third on a shortest path from {@code vertex}. Only those found so
   * far need be tried as the third: if any vertex is on the way, so is a nearer one of them.
   */
  private static int[] directNeighbours(int[][] distance, int vertex) {
    int[] here = distance[vertex];
    int[] direct = new int[here.length];
    int count = 0;
    for (int other : IndexSort.ascending(here)) {
      int via = 0;
      while (via < count && here[direct[via]] + distance[other][direct[via]] > here[other]) {
        via++;
      }
      if (via == count && other != vertex) {
        direct[count++] = other;
      }
    }
    return Arrays.copyOf(direct, count);
  }

  /** Returns the subgraph with all the vertices and only the {@code kept} edges, renumbered. */
  public Skeleton restrictedTo(int[] kept) {
    return new Skeleton(vertices, pick(from, kept), pick(to, kept), pick(length, kept));
  }

  public static int[] pick(int[] values, int[] indices) {
    int[] picked = new int[indices.length];
    for (int index = 0; index < picked.length; index++) {
      picked[index] = values[indices[index]];
    }
    return picked;
  }

  public int finish() {
    return vertices - 1;
  }
}

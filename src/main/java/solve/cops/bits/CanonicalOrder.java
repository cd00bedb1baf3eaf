package solve.cops.bits;

import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;

/**
 * Orders a graph's vertices by its structure, so that a search does not depend on how the graph was
 * numbered. It is colour refinement with individualisation, as in nauty, but it never backtracks.
 * So the order is canonical if vertices that keep one colour are symmetric, and else merely some
 * order.
 */
public final class CanonicalOrder {
  /** The work limit in neighbour visits, some hundredths of a second. Ties left then remain. */
  private static final long MOST_WORK = 20_000_000;

  private final int[][] neighbours;

  /** Each vertex's colour, a hash of all that is known of it. A collision costs only canonicity. */
  private long[] colour;

  private long work;

  private CanonicalOrder(Graph graph) {
    neighbours = new int[graph.vertices()][];
    colour = new long[graph.vertices()];
    for (int vertex = 0; vertex < colour.length && work < MOST_WORK; vertex++) {
      neighbours[vertex] = graph.neighbours(vertex);
      work += 10L * neighbours[vertex].length;
    }
  }

  /** Returns the vertices of a connected graph, in breadth-first order from one of them. */
  public static int[] of(Graph graph) {
    CanonicalOrder order = new CanonicalOrder(graph);
    for (int tied = order.refine(); tied >= 0; tied = order.refine()) {
      int[] distances = graph.distancesFrom(tied);
      for (int vertex = 0; vertex < distances.length; vertex++) {
        order.colour[vertex] = mix(order.colour[vertex] + distances[vertex]);
      }
      order.work += (long) distances.length * Bits.words(distances.length);
    }
    Integer[] vertices = new Integer[graph.vertices()];
    Arrays.setAll(vertices, vertex -> vertex);
    Arrays.sort(vertices, Comparator.comparingLong(vertex -> order.colour[vertex]));
    // Breadth-first order packs each vertex's neighbours into few words of a bit set.
    int[] distances = graph.distancesFrom(vertices[0]);
    Arrays.sort(vertices, Comparator.comparingInt(vertex -> distances[vertex]));
    return Arrays.stream(vertices).mapToInt(vertex -> vertex).toArray();
  }

  /**
   * Refines the colouring by the neighbours' colours until it is stable. Returns a vertex that
   * still shares its colour, or -1 if there is none or the work limit is reached.
   */
  private int refine() {
    for (int before = 0; work < MOST_WORK; ) {
      long[] next = new long[colour.length];
      for (int vertex = 0; vertex < next.length; vertex++) {
        long sum = colour[vertex];
        for (int neighbour : neighbours[vertex]) {
          sum += mix(colour[neighbour]);
        }
        next[vertex] = mix(sum);
        work += neighbours[vertex].length + 10;
      }
      colour = next;
      long[] sorted = next.clone();
      Arrays.sort(sorted);
      int colours = 1;
      int shared = -1;
      for (int at = 1; at < sorted.length; at++) {
        colours += sorted[at] == sorted[at - 1] ? 0 : 1;
        shared = sorted[at] == sorted[at - 1] ? at : shared;
      }
      if (shared < 0 || colours <= before) {
        return shared < 0 ? -1 : firstWith(sorted[shared]);
      }
      before = colours;
    }
    return -1;
  }

  private int firstWith(long wanted) {
    int vertex = 0;
    while (colour[vertex] != wanted) {
      vertex++;
    }
    return vertex;
  }

  /** Returns a 64-bit hash of the value. */
  private static long mix(long value) {
    return new SplittableRandom(value).nextLong();
  }
}

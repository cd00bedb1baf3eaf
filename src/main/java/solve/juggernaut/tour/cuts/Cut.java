package solve.juggernaut.tour.cuts;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.juggernaut.tour.graph.Graph;

/**
 * A valid inequality of the graphical TSP: a weighted count of a walk's edges is at least {@link
 * #rhs}. A set's border, δ(S), is the edges with one end in it.
 *
 * <p>With no {@link Tooth} it is the subtour cut x(δ(handle)) ≥ 2. Otherwise it has an odd number p
 * of teeth, and is a sum of {@link #scale} inequalities, its moments. In each, a gate divides every
 * tooth in two at one of its gaps; a part that the gate has passed changes sides of the handle. An
 * edge counts once for each gate that it passes, and once more if that disagrees in parity with its
 * crossing the handle's border. That makes an even total: at least p + 1, less 2 for each gate that
 * the walk never passes. Each such gap means two more crossings of the tooth's border, which are
 * weighted to make up for it.
 *
 * <p>With teeth of two parts these are the domino-parity inequalities, which include blossoms and
 * combs (Letchford, "Separating a superclass of comb inequalities in planar graphs", 2000). Longer
 * teeth give the path inequalities, which collinear points need.
 */
public final class Cut {
  /** The most moments (inequalities summed into one cut). Each takes a bit of a long. */
  private static final int LARGEST_SCALE = 60;

  /** A cut's non-zero coefficients on the edges of one graph. */
  public record Terms(Graph graph, int[] edges, int[] coefficients) {}

  private final BitSet handle;
  private final List<Tooth> teeth;
  private final int scale;
  private final int rhs;
  private final int hash;
  private @Nullable Terms known;

  Cut(BitSet handle, List<Tooth> teeth) {
    this.handle = handle;
    this.teeth = teeth;
    scale = commonMultiple(teeth);
    int sum = teeth.isEmpty() ? 2 : scale * (teeth.size() + 1);
    for (Tooth tooth : teeth) {
      sum += 2 * tooth.longestGap(scale);
    }
    rhs = sum;
    hash = 31 * handle.hashCode() + teeth.hashCode();
  }

  private static int commonMultiple(List<Tooth> teeth) {
    int multiple = 1;
    for (Tooth tooth : teeth) {
      for (int step = multiple; multiple % tooth.gaps() != 0 && multiple < LARGEST_SCALE; ) {
        multiple += step;
      }
    }
    return Math.min(multiple, LARGEST_SCALE);
  }

  /** Returns the subtour cut x(δ(set)) ≥ 2, with the smaller side as its handle. */
  public static Cut around(BitSet set, int vertices) {
    return of(set, List.of(), vertices);
  }

  /**
   * Returns the cut with this handle and these teeth, or throws if it is not valid. Every cut that
   * a bound uses comes from here, so a fault in separation cannot make the bound wrong.
   */
  static Cut of(BitSet handle, List<Tooth> teeth, int vertices) {
    int size = handle.cardinality();
    boolean isValid = teeth.isEmpty() ? 0 < size && size < vertices : teeth.size() % 2 == 1;
    for (Tooth tooth : teeth) {
      isValid &= tooth.isValid(vertices);
    }
    if (!isValid) {
      throw new IllegalArgumentException("not a valid inequality");
    }
    BitSet smallerSide = (BitSet) handle.clone();
    if (2 * size > vertices) {
      smallerSide.flip(0, vertices);
    }
    return new Cut(smallerSide, teeth);
  }

  /** Returns the handle's vertices, before any gate has moved. The caller must not change them. */
  public BitSet handle() {
    return handle;
  }

  public List<Tooth> teeth() {
    return teeth;
  }

  public int scale() {
    return scale;
  }

  public int rhs() {
    return rhs;
  }

  public Terms terms(Graph graph) {
    Terms terms = known;
    if (terms == null || terms.graph() != graph) {
      TermBuilder builder = new TermBuilder(graph);
      builder.flip(handle, (1L << scale) - 1);
      for (Tooth tooth : teeth) {
        builder.add(tooth);
      }
      terms = builder.terms();
      known = terms;
    }
    return terms;
  }

  /** Returns (rhs - left-hand side) / scale at a primal solution: positive if it is violated. */
  double violation(Graph graph, double[] primal) {
    Terms terms = terms(graph);
    int[] edges = terms.edges();
    int[] coefficients = terms.coefficients();
    double sum = 0;
    for (int term = 0; term < edges.length; term++) {
      sum += coefficients[term] * primal[edges[term]];
    }
    return (rhs - sum) / scale;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cut cut
        && hash == cut.hash
        && handle.equals(cut.handle)
        && teeth.equals(cut.teeth);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Computes a cut's coefficients, looking only at the edges at its handle and teeth. */
  private final class TermBuilder {
    private final Graph graph;
    private final BitSet touched;
    private final int[] weight;

    /** For each edge, a bit for each moment at which gates and handle disagree in parity. */
    private final long[] disagreeing;

    /** For each vertex, the number (from 1) of its part in the current tooth, or 0 if outside. */
    private final int[] partOf;

    TermBuilder(Graph graph) {
      this.graph = graph;
      touched = new BitSet(graph.edges);
      weight = new int[graph.edges];
      disagreeing = new long[graph.edges];
      partOf = new int[graph.vertices];
    }

    /** Moves a set to the other side of the handle at the moments in a bit mask. */
    void flip(BitSet set, long moments) {
      for (int vertex = set.nextSetBit(0); vertex >= 0; vertex = set.nextSetBit(vertex + 1)) {
        for (int edge : graph.at[vertex]) {
          disagreeing[edge] ^= moments;
          touched.set(edge);
        }
      }
    }

    void add(Tooth tooth) {
      for (int part = 1; part <= tooth.parts().size(); part++) {
        BitSet set = tooth.parts().get(part - 1);
        flip(set, part == 1 ? 0 : tooth.beforeGate(part, scale));
        for (int vertex = set.nextSetBit(0); vertex >= 0; vertex = set.nextSetBit(vertex + 1)) {
          partOf[vertex] = part;
        }
      }
      BitSet all = tooth.vertices();
      for (int vertex = all.nextSetBit(0); vertex >= 0; vertex = all.nextSetBit(vertex + 1)) {
        for (int edge : graph.at[vertex]) {
          int other = partOf[graph.across(edge, vertex)];
          if (other == 0) {
            weight[edge] += tooth.longestGap(scale);
          } else if (other < partOf[vertex]) {
            long passing = tooth.beforeGate(other, scale) ^ tooth.beforeGate(partOf[vertex], scale);
            weight[edge] += Long.bitCount(passing);
            disagreeing[edge] ^= passing;
          }
        }
      }
      Arrays.fill(partOf, 0);
    }

    Terms terms() {
      int[] edges = new int[touched.cardinality()];
      int[] coefficients = new int[edges.length];
      int count = 0;
      for (int edge = touched.nextSetBit(0); edge >= 0; edge = touched.nextSetBit(edge + 1)) {
        edges[count] = edge;
        coefficients[count] = weight[edge] + Long.bitCount(disagreeing[edge]);
        count += coefficients[count] > 0 ? 1 : 0;
      }
      return new Terms(graph, Arrays.copyOf(edges, count), Arrays.copyOf(coefficients, count));
    }
  }
}

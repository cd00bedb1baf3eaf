package solve.cops;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import solve.cops.bits.Bits;
import solve.cops.bits.Graph;

/**
 * An immutable undirected graph: corners {@code 0..corners-1}, joined by alleys. Asking about any
 * other corner throws {@link IndexOutOfBoundsException}.
 */
public final class CityMap {
  /** The most corners that a map may have. */
  public static final int MAX_CORNERS = 5_000;

  private static final int SHOWN_ALLEYS = 100;

  /** Bit {@code v} of {@code rows[u]} is set when an alley joins u and v. */
  private final long[][] rows;

  private final Graph graph;

  private CityMap(long[][] rows) {
    this.rows = rows;
    graph = new Graph(rows);
  }

  /**
   * Returns the map given by the top left {@code corners} × {@code corners} entries of an adjacency
   * matrix.
   *
   * @throws IllegalArgumentException unless there are 1 to {@link #MAX_CORNERS} corners, and those
   *     entries exist, are symmetric and have a false diagonal
   */
  public static CityMap of(int corners, boolean[][] matrix) {
    Builder builder = new Builder(corners);
    for (int u = 0; u < corners; u++) {
      if (matrix.length < corners || matrix[u].length < corners) {
        throw new IllegalArgumentException("the matrix is too small for " + corners + " corners");
      }
      for (int v = 0; v <= u; v++) {
        if (matrix[u][v] != matrix[v][u]) {
          throw new IllegalArgumentException("the matrix is not symmetric at " + u + ", " + v);
        }
        if (matrix[u][v]) {
          builder.addAlley(u, v);
        }
      }
    }
    return builder.build();
  }

  /** Returns the number of corners. */
  public int corners() {
    return rows.length;
  }

  /** Returns whether the map has a corner with this number. */
  public boolean hasCorner(int corner) {
    return corner >= 0 && corner < rows.length;
  }

  /**
   * Returns whether an alley joins the two corners.
   *
   * @throws IndexOutOfBoundsException if either corner is not on the map
   */
  public boolean hasAlley(int u, int v) {
    return isSet(rows, u, v);
  }

  /**
   * Returns a new array of the corners one alley away from {@code corner}, in ascending order.
   *
   * @throws IndexOutOfBoundsException if the corner is not on the map
   */
  public int[] neighbours(int corner) {
    return graph.neighbours(corner);
  }

  /**
   * Returns the distance in alleys from {@code source} to each corner, or -1 for an unreachable
   * one.
   *
   * @throws IndexOutOfBoundsException if {@code source} is not on the map
   */
  public int[] distancesFrom(int source) {
    return graph.distancesFrom(source);
  }

  /** Returns whether every corner can be reached from every other. */
  public boolean isConnected() {
    return graph.isConnected();
  }

  /** Returns whether {@code other} is a map with the same corners and alleys. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CityMap map && Arrays.deepEquals(rows, map.rows);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(rows);
  }

  /** Returns the corner count and up to 100 alleys, as in {@code CityMap[3 corners: 0-1 0-2]}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("CityMap[" + rows.length + " corners:");
    int shown = 0;
    for (int u = 0; u < rows.length; u++) {
      for (int v : neighbours(u)) {
        if (u < v && ++shown > SHOWN_ALLEYS) {
          return text + " ...]";
        }
        text.append(u < v ? " " + u + "-" + v : "");
      }
    }
    return text + "]";
  }

  /** Returns the map as a {@link Graph}, the form that the solvers take. */
  Graph graph() {
    return graph;
  }

  private static boolean isSet(long[][] rows, int u, int v) {
    return (rows[u][Objects.checkIndex(v, rows.length) >> 6] >>> v & 1) != 0;
  }

  /** Collects the alleys of a map. */
  public static final class Builder {
    private long[][] rows;

    /** Whether a built map shares {@code rows}, which must then be copied before a change. */
    private boolean isShared;

    /**
     * Starts a map with no alleys.
     *
     * @throws IllegalArgumentException unless there are 1 to {@link #MAX_CORNERS} corners
     */
    public Builder(int corners) {
      if (corners < 1 || corners > MAX_CORNERS) {
        throw new IllegalArgumentException(corners + " corners, expected 1 to " + MAX_CORNERS);
      }
      rows = new long[corners][];
      for (int corner = 0; corner < corners; corner++) {
        rows[corner] =
            new long[Bits.words(corners)]; // Far quicker than one allocation of two levels.
      }
    }

    /**
     * Joins two corners by an alley, and returns this builder. Adding an alley twice changes
     * nothing.
     *
     * @throws IllegalArgumentException unless {@code u} and {@code v} are different corners of the
     *     map
     */
    public Builder addAlley(int u, int v) {
      if (u == v || (u | v) < 0 || u >= rows.length || v >= rows.length) {
        throw new IllegalArgumentException("no alley can join " + u + " and " + v);
      }
      if (isShared) {
        rows = Arrays.stream(rows).map(long[]::clone).toArray(long[][]::new);
        isShared = false;
      }
      rows[u][v >> 6] |= 1L << v;
      rows[v][u >> 6] |= 1L << u;
      return this;
    }

    /**
     * Returns whether an alley has been added between the two corners.
     *
     * @throws IndexOutOfBoundsException if either corner is not on the map
     */
    public boolean hasAlley(int u, int v) {
      return isSet(rows, u, v);
    }

    /** Returns a map of the alleys added so far. Later additions do not change that map. */
    public CityMap build() {
      isShared = true;
      return new CityMap(rows);
    }
  }
}

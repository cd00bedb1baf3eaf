package solve.juggernaut.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import solve.juggernaut.tour.cuts.Cut;
import solve.juggernaut.tour.graph.IndexSort;
import solve.juggernaut.tour.graph.Skeleton;
import solve.juggernaut.tour.lp.DualSimplex;
import solve.juggernaut.tour.lp.LinearProgram;
import solve.juggernaut.tour.lp.SparseMatrix;

/**
 * The linear relaxation of one branch: a variable for each edge, and a changing list of cuts. Every
 * walk of the branch satisfies it, so its minimum is a lower bound. The simplex sees only a core of
 * the edges. The {@link SafeDualBound} prices the others, which join if their reduced cost is
 * negative.
 */
final class Relaxation {
  private static final int FIRST_EDGES_PER_VERTEX = 4;

  /** An edge leaves the core after this many solves in a row at its lower bound. */
  private static final byte EDGE_IDLE_LIMIT = 12;

  private static final int CUT_IDLE_LIMIT = 4;

  /** The most that an edge's cost is lowered by, to break the ties that cause degeneracy. */
  private static final double PERTURBATION = 1e-5;

  private static final long WORTH_PRICING = SafeDualBound.ONE / 20_000;
  private static final int PIVOTS_BETWEEN_POLLS = 200;

  /** The result of an LP solve: its objective, a value for each edge, and a safe lower bound. */
  record Result(double objective, double[] primal, SafeDualBound bound) {}

  /** The LP restricted to the core edges: column i is {@code edges[i]}. */
  record Core(int[] edges, DualSimplex simplex) {}

  final Skeleton skeleton;
  final byte[] lower;
  final byte[] upper;

  /** The LP's rows. The degree constraints come first, and are never dropped. */
  final List<Row> rows;

  private final byte[] status;
  private final float[] weight;

  /** For each edge, how many more solves at its lower bound it may stay in the core. */
  private final byte[] idleLeft;

  private Relaxation(Skeleton skeleton, List<Row> rows) {
    this.skeleton = skeleton;
    this.rows = new ArrayList<>(rows);
    lower = new byte[skeleton.edges];
    upper = new byte[skeleton.edges];
    status = new byte[skeleton.edges];
    weight = new float[skeleton.edges];
    idleLeft = new byte[skeleton.edges];
  }

  /** Builds the root LP: degree constraints, and x ≤ 2, which a shortest walk satisfies. */
  Relaxation(Skeleton skeleton) {
    this(skeleton, List.of());
    Arrays.fill(upper, (byte) 2);
    Arrays.fill(status, DualSimplex.AT_LOWER);
    for (int edge : skeleton.at[skeleton.finish()]) {
      upper[edge] = 1;
    }
    lower[Skeleton.HOME] = 1;
    for (int vertex = 0; vertex < skeleton.vertices; vertex++) {
      BitSet alone = new BitSet();
      alone.set(vertex);
      rows.add(
          new Row(Cut.around(alone, skeleton.vertices))
              .within(2, vertex == skeleton.finish() ? 2 : Row.UNLIMITED));
      int[] nearest = IndexSort.ascending(Skeleton.pick(skeleton.length, skeleton.at[vertex]));
      for (int rank = 0; rank < Math.min(nearest.length, FIRST_EDGES_PER_VERTEX + 1); rank++) {
        idleLeft[skeleton.at[vertex][nearest[rank]]] = EDGE_IDLE_LIMIT;
      }
    }
  }

  /** Returns the edges that are not fixed to 0, or that are basic. */
  int[] liveEdges() {
    return edgesWhere(edge -> upper[edge] > 0 || status[edge] == DualSimplex.BASIC);
  }

  private int[] edgesWhere(IntPredicate test) {
    int[] edges = new int[skeleton.edges];
    int count = 0;
    for (int edge = 0; edge < edges.length; edge++) {
      if (test.test(edge)) {
        edges[count++] = edge;
      }
    }
    return Arrays.copyOf(edges, count);
  }

  Relaxation copy() {
    return copy(skeleton, edgesWhere(edge -> true));
  }

  Relaxation withoutDeadEdges() {
    int[] live = liveEdges();
    return copy(skeleton.restrictedTo(live), live);
  }

  private Relaxation copy(Skeleton onto, int[] edges) {
    Relaxation copy = new Relaxation(onto, rows);
    for (int edge = 0; edge < edges.length; edge++) {
      copy.lower[edge] = lower[edges[edge]];
      copy.upper[edge] = upper[edges[edge]];
      copy.status[edge] = status[edges[edge]];
      copy.weight[edge] = weight[edges[edge]];
      copy.idleLeft[edge] = idleLeft[edges[edge]];
    }
    return copy;
  }

  /** Tightens the bounds of an edge or a row to the low or the high side of a split. */
  void impose(Split split, boolean isHigh) {
    if (split instanceof Split.OnEdge on) {
      int edge =
          edgesWhere(any -> skeleton.from[any] == on.from() && skeleton.to[any] == on.to())[0];
      lower[edge] = (byte) Math.max(lower[edge], isHigh ? on.most() + 1 : 0);
      upper[edge] = (byte) Math.min(upper[edge], isHigh ? 2 : on.most());
    } else if (split instanceof Split.OnCut on) {
      int row = rowOf(on.cut());
      rows.set(
          row,
          isHigh
              ? rows.get(row).within(on.most() + 2, Row.UNLIMITED)
              : rows.get(row).within(0, on.most()));
    }
  }

  boolean isContradictory() {
    return edgesWhere(edge -> lower[edge] > upper[edge]).length > 0;
  }

  /** Returns the index of the cut's row, after adding the row if there is none. */
  int rowOf(Cut cut) {
    for (int index = 0; index < rows.size(); index++) {
      if (rows.get(index).cut().equals(cut)) {
        return index;
      }
    }
    rows.add(new Row(cut));
    return rows.size() - 1;
  }

  /** Adds the cuts that have no row and, if any, drops idle rows. Returns whether any was new. */
  boolean addCuts(Set<Cut> cuts) {
    rows.forEach(row -> cuts.remove(row.cut()));
    rows.subList(skeleton.vertices, rows.size())
        .removeIf(row -> !cuts.isEmpty() && row.idle() >= CUT_IDLE_LIMIT && !row.isBranchedOn());
    cuts.forEach(cut -> rows.add(new Row(cut)));
    return !cuts.isEmpty();
  }

  /** Solves the LP, pricing edges in, until it is optimal, passes the cut-off or is stopped. */
  Result solve(double cutOff, BooleanSupplier keepGoing) {
    for (int edge = 0; edge < idleLeft.length; edge++) {
      idleLeft[edge] = (byte) Math.max(0, idleLeft[edge] - 1);
    }
    while (true) {
      Core core = core();
      boolean going = true;
      while (going && !core.simplex().solve(cutOff, PIVOTS_BETWEEN_POLLS)) {
        going = keepGoing.getAsBoolean();
      }
      Result solution = read(core);
      if (!going
          || solution.bound().value() > cutOff
          || !priceIn(solution.bound())
          || !keepGoing.getAsBoolean()) {
        return solution;
      }
    }
  }

  private boolean isInCore(int edge) {
    return status[edge] == DualSimplex.BASIC
        || lower[edge] > 0
        || (upper[edge] > 0 && (idleLeft[edge] > 0 || status[edge] == DualSimplex.AT_UPPER));
  }

  Core core() {
    int[] edges = edgesWhere(this::isInCore);
    LinearProgram program = new LinearProgram(edges.length, matrix(edges));
    byte[] statuses = new byte[program.cost.length];
    double[] weights = new double[statuses.length];
    for (int column = 0; column < edges.length; column++) {
      int edge = edges[column];
      int scrambled = (skeleton.from[edge] * 1_009 + skeleton.to[edge]) * 0x9E3779B9;
      program.cost[column] =
          skeleton.length[edge] - PERTURBATION * ((scrambled * scrambled) >>> 8) / (1 << 24);
      program.lower[column] = lower[edge];
      program.upper[column] = upper[edge];
      statuses[column] = status[edge];
      weights[column] = weight[edge];
    }
    for (int variable = edges.length; variable < statuses.length; variable++) {
      Row row = rows.get(variable - edges.length);
      program.lower[variable] = (double) row.least() / row.cut().scale();
      program.upper[variable] = row.most() == Row.UNLIMITED ? Double.POSITIVE_INFINITY : row.most();
      statuses[variable] = row.status();
      weights[variable] = row.weight();
    }
    return new Core(edges, new DualSimplex(program, statuses, weights));
  }

  private SparseMatrix matrix(int[] edges) {
    int[] columnOf = new int[skeleton.edges];
    for (int column = 0; column < edges.length; column++) {
      columnOf[edges[column]] = column + 1;
    }
    SparseMatrix matrix = new SparseMatrix(rows.size(), 20 * rows.size());
    for (Row row : rows) {
      addRow(matrix, row.cut().terms(skeleton), 1.0 / row.cut().scale(), columnOf);
    }
    return matrix;
  }

  private static void addRow(SparseMatrix matrix, Cut.Terms terms, double scale, int[] columnOf) {
    int[] edges = terms.edges();
    int[] coefficients = terms.coefficients();
    for (int term = 0; term < edges.length; term++) {
      if (columnOf[edges[term]] > 0) {
        matrix.add(columnOf[edges[term]] - 1, scale * coefficients[term]);
      }
    }
    matrix.endVector();
  }

  /** Returns the core's solution, and saves its basis to warm-start the next solve. */
  private Result read(Core core) {
    DualSimplex simplex = core.simplex();
    int columns = core.edges().length;
    double[] primal = new double[skeleton.edges];
    for (int column = 0; column < columns; column++) {
      int edge = core.edges()[column];
      primal[edge] = simplex.primal[column];
      status[edge] = simplex.status[column];
      weight[edge] = (float) simplex.weight[column];
      idleLeft[edge] = status[edge] == DualSimplex.AT_LOWER ? idleLeft[edge] : EDGE_IDLE_LIMIT;
    }
    for (int index = 0; index < rows.size(); index++) {
      rows.set(
          index,
          rows.get(index).solved(simplex.status[columns + index], simplex.weight[columns + index]));
    }
    double[] dual = Arrays.copyOfRange(simplex.reduced, columns, simplex.reduced.length);
    return new Result(
        simplex.objective(), primal, new SafeDualBound(skeleton, lower, upper, rows, dual));
  }

  /** Adds the edges of most negative reduced cost to the core. Returns whether there were any. */
  private boolean priceIn(SafeDualBound bound) {
    int[] negative =
        edgesWhere(
            edge -> bound.reduced[edge] < -WORTH_PRICING && upper[edge] > 0 && !isInCore(edge));
    double[] costs = new double[negative.length];
    Arrays.setAll(costs, index -> (double) bound.reduced[negative[index]]);
    int[] order = IndexSort.ascending(costs);
    for (int rank = 0; rank < Math.min(order.length, 10 + skeleton.vertices / 10); rank++) {
      idleLeft[negative[order[rank]]] = EDGE_IDLE_LIMIT;
    }
    return negative.length > 0;
  }
}

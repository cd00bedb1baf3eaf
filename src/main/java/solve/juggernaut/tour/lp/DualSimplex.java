package solve.juggernaut.tour.lp;

import java.util.Arrays;
import java.util.Objects;

/**
 * The dual simplex method, with steepest-edge pricing (Forrest and Goldfarb, "Steepest-edge simplex
 * algorithms for linear programming", 1992) and a two-pass ratio test (Harris, "Pivot selection
 * methods of the Devex LP code", 1973). The basis stays dual feasible and the objective only rises,
 * so it can stop at any pivot, and go on after a row is added or a bound tightened.
 */
public final class DualSimplex {
  /** A variable's status. Dual feasibility means that status × reduced cost ≥ 0. */
  public static final byte BASIC = 0;

  public static final byte AT_LOWER = 1;
  public static final byte AT_UPPER = -1;

  private static final double FEASIBLE = 1e-7;
  private static final double DUAL_FEASIBLE = 1e-8;
  private static final double SMALLEST_PIVOT = 1e-6;

  private final LinearProgram program;
  private final double[] cost;
  private final double[] lower;
  private final double[] upper;
  public final byte[] status;
  public final double[] primal;

  /** Each variable's reduced cost. That of a row's slack variable is the row's dual value. */
  public final double[] reduced;

  /** Each basic variable's steepest-edge weight: the squared norm of its row of the inverse. */
  public final double[] weight;

  private final int[] basis;
  private final double[] pivotRow;
  private final int[] candidates;
  private BasisInverse inverse;
  private double objective;

  /** Starts from the dual feasible basis in {@code status}, or if singular, the slack basis. */
  public DualSimplex(LinearProgram program, byte[] status, double[] weight) {
    this.program = program;
    this.status = status;
    this.weight = weight;
    cost = program.cost.clone();
    lower = program.lower;
    upper = program.upper;
    primal = new double[status.length];
    reduced = new double[status.length];
    pivotRow = new double[status.length];
    candidates = new int[status.length];
    basis = new int[program.rows];
    for (int variable = 0, position = 0; variable < status.length; variable++) {
      if (status[variable] == BASIC) {
        basis[position++] = variable;
      }
    }
    inverse = refactor();
  }

  public DualSimplex(DualSimplex other) {
    program = other.program;
    cost = other.cost.clone();
    lower = other.lower.clone();
    upper = other.upper.clone();

    status = other.status.clone();
    primal = other.primal.clone();
    reduced = other.reduced.clone();
    weight = other.weight.clone();
    basis = other.basis.clone();
    pivotRow = new double[status.length];
    candidates = new int[status.length];
    inverse = new BasisInverse(other.inverse);
    objective = other.objective;
  }

  /**
   * Tightens a variable's bounds and returns this. Call it only on a copy, which owns its bounds.
   * The variable must be basic, or on a bound that stays.
   */
  public DualSimplex within(int variable, double least, double most) {
    lower[variable] = Math.max(lower[variable], least);
    upper[variable] = Math.min(upper[variable], most);
    return this;
  }

  public double objective() {
    return objective;
  }

  /** Pivots to the optimum or the cut-off. Returns false if the pivot limit came first. */
  public boolean solve(double cutOff, int pivots) {
    for (int left = pivots; objective < cutOff; left--) {
      int position = leavingPosition();
      if (position < 0 || left == 0) {
        return position < 0;
      }
      if (inverse.isFull()) {
        inverse = refactor();
      } else {
        pivot(position, cutOff);
      }
    }
    return true;
  }

  /** Returns fresh factors, and recomputes the primal and dual values to shed rounding errors. */
  private BasisInverse refactor() {
    SparseLu factors = program.factor(basis);
    if (factors == null) {
      for (int variable = 0; variable < status.length; variable++) {
        status[variable] = variable < program.columns ? AT_LOWER : BASIC;
      }
      Arrays.setAll(basis, row -> program.columns + row);
      Arrays.fill(weight, 1);
      factors = Objects.requireNonNull(program.factor(basis));
    }
    double[] dense = new double[basis.length];
    for (int position = 0; position < basis.length; position++) {
      dense[position] = cost[basis[position]];
    }
    program.combineRows(factors.solveTransposed(dense), pivotRow);
    Arrays.fill(dense, 0);
    for (int variable = 0; variable < status.length; variable++) {
      reduced[variable] = status[variable] == BASIC ? 0 : cost[variable] - pivotRow[variable];
      if (status[variable] != BASIC && settle(variable) != 0) {
        program.addColumn(dense, variable, -primal[variable]);
      }
    }
    dense = factors.solve(dense);
    for (int position = 0; position < basis.length; position++) {
      primal[basis[position]] = dense[position];
    }
    objective = 0;
    for (int variable = 0; variable < status.length; variable++) {
      objective += cost[variable] * primal[variable];
    }
    return new BasisInverse(factors);
  }

  /** Puts a nonbasic variable on the bound that its reduced cost asks for. Returns its value. */
  private double settle(int variable) {
    double wrong = -status[variable] * reduced[variable];
    if (wrong > 100 * DUAL_FEASIBLE && upper[variable] - lower[variable] < Double.MAX_VALUE) {
      status[variable] = (byte) -status[variable];
    } else if (wrong > 0) {
      shiftCost(variable);
    }
    primal[variable] = status[variable] == AT_LOWER ? lower[variable] : upper[variable];
    return primal[variable];
  }

  /** Cost shifting: zeroes a reduced cost of the wrong sign, to stay dual feasible. */
  private void shiftCost(int variable) {
    cost[variable] -= reduced[variable];
    reduced[variable] = 0;
  }

  private int leavingPosition() {
    int best = -1;
    double steepest = 0;
    for (int position = 0; position < basis.length; position++) {
      int variable = basis[position];
      double below = lower[variable] - primal[variable];
      double excess = below > 0 ? below : primal[variable] - upper[variable];
      if (excess > FEASIBLE && excess * excess > steepest * weight[variable]) {
        steepest = excess * excess / weight[variable];
        best = position;
      }
    }
    return best;
  }

  private void pivot(int position, double cutOff) {
    int leaving = basis[position];
    byte side = primal[leaving] < lower[leaving] ? AT_LOWER : AT_UPPER;
    double excess = primal[leaving] - (side == AT_LOWER ? lower[leaving] : upper[leaving]);
    double[] inverseRow = inverse.row(position);
    program.combineRows(inverseRow, pivotRow);
    int entering = ratioTest(side);
    // With nothing to enter, the primal is infeasible and the dual unbounded: pass the cut-off.
    double step =
        entering < 0 ? (cutOff + 1 - objective) / excess : reduced[entering] / pivotRow[entering];
    for (int variable = 0; variable < status.length; variable++) {
      reduced[variable] -= step * pivotRow[variable];
    }
    objective += step * excess;
    if (entering >= 0) {
      exchange(position, entering, excess, inverseRow);
      status[leaving] = side;
    }
  }

  /** Returns the entering variable by Harris's test (the largest pivot among near ties), or -1. */
  private int ratioTest(int side) {
    int count = 0;
    double longest = Double.MAX_VALUE;
    for (int variable = 0; variable < status.length; variable++) {
      double slope = -side * status[variable] * pivotRow[variable];
      if (slope > SMALLEST_PIVOT) {
        double room = status[variable] * reduced[variable];
        if (room <= longest * slope && lower[variable] < upper[variable]) {
          longest = Math.min(longest, (Math.max(room, 0) + DUAL_FEASIBLE) / slope);
          candidates[count++] = variable;
        }
      }
    }
    int best = -1;
    double steepest = 0;
    for (int index = 0; index < count; index++) {
      int variable = candidates[index];
      double slope = Math.abs(pivotRow[variable]);
      if (slope > steepest && status[variable] * reduced[variable] <= longest * slope) {
        steepest = slope;
        best = variable;
      }
    }
    if (best >= 0 && status[best] * reduced[best] < 0) {
      shiftCost(best);
    }
    return best;
  }

  private void exchange(int position, int entering, double excess, double[] inverseRow) {
    double[] column = new double[basis.length];
    program.addColumn(column, entering, 1);
    column = inverse.solve(column);
    double length = 0;
    for (double entry : inverseRow) {
      length += entry * entry;
    }
    double[] overlap = inverse.solve(inverseRow);
    double step = excess / column[position];
    for (int other = 0; other < basis.length; other++) {
      if (Math.abs(column[other]) > 1e-12) {
        int variable = basis[other];
        double ratio = column[other] / column[position];
        primal[variable] -= step * column[other];
        double updated = weight[variable] + ratio * (ratio * length - 2 * overlap[other]);
        weight[variable] = updated > 1e-4 ? updated : 1e-4;
      }
    }
    primal[entering] += step;
    weight[entering] = length / (column[position] * column[position]);
    status[entering] = BASIC;
    basis[position] = entering;
    inverse.replace(position, column);
  }
}

package solve.juggernaut.tour.lp;

import java.util.Arrays;

/** The immutable LU factors of a sparse square matrix. */
final class SparseLu {
  private static final double ZERO = 1e-12;

  /** For each step of the elimination, the row of its pivot. */
  private final int[] pivotRow;

  private final int[] pivotColumn;
  private final double[] pivot;

  /** L: for each step, the multiples of its pivot row that were subtracted from later rows. */
  private final SparseMatrix lower;

  /** U: for each step, its pivot row without the pivot. */
  private final SparseMatrix upper;

  /** U by columns, with entries indexed by pivot row, so that both solves can skip zeros. */
  private final SparseMatrix upperByColumn;

  /** The elimination steps whose column of L is not empty. Most are empty. */
  private final int[] busySteps;

  SparseLu(
      int[] pivotRow, int[] pivotColumn, double[] pivot, SparseMatrix lower, SparseMatrix upper) {
    this.pivotRow = pivotRow;
    this.pivotColumn = pivotColumn;
    this.pivot = pivot;
    this.lower = lower;
    this.upper = upper;
    upperByColumn = upper.transposed(pivot.length);
    for (int entry = 0; entry < upper.entries(); entry++) {
      upperByColumn.index[entry] = pivotRow[upperByColumn.index[entry]];
    }
    int[] busy = new int[pivot.length];
    int count = 0;
    for (int step = 0; step < pivot.length; step++) {
      if (lower.start[step] < lower.start[step + 1]) {
        busy[count++] = step;
      }
    }
    busySteps = Arrays.copyOf(busy, count);
  }

  int size() {
    return pivot.length;
  }

  /** Returns x with B x = b, and overwrites b. */
  double[] solve(double[] b) {
    for (int step : busySteps) {
      double entry = b[pivotRow[step]];
      if (Math.abs(entry) > ZERO) {
        lower.addTo(b, step, -entry);
      }
    }
    double[] x = new double[b.length];
    for (int step = pivot.length - 1; step >= 0; step--) {
      double entry = b[pivotRow[step]];
      if (Math.abs(entry) > ZERO) {
        entry /= pivot[step];
        x[pivotColumn[step]] = entry;
        upperByColumn.addTo(b, pivotColumn[step], -entry);
      }
    }
    return x;
  }

  /** Returns y with y B = c, and overwrites c. */
  double[] solveTransposed(double[] c) {
    double[] y = new double[c.length];
    for (int step = 0; step < pivot.length; step++) {
      double entry = c[pivotColumn[step]];
      if (Math.abs(entry) > ZERO) {
        entry /= pivot[step];
        y[pivotRow[step]] = entry;
        upper.addTo(c, step, -entry);
      }
    }
    for (int index = busySteps.length - 1; index >= 0; index--) {
      y[pivotRow[busySteps[index]]] -= lower.dot(busySteps[index], y);
    }
    return y;
  }
}

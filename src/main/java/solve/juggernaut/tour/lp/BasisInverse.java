package solve.juggernaut.tour.lp;

/** The inverse of a basis matrix B: LU factors, and the pivots since then in product form. */
final class BasisInverse {
  private static final int MOST_UPDATES = 60;

  private final SparseLu factors;
  private final int[] positions;
  private final double[][] columns;
  private int updates;

  BasisInverse(SparseLu factors) {
    this.factors = factors;
    positions = new int[MOST_UPDATES];
    columns = new double[MOST_UPDATES][];
  }

  BasisInverse(BasisInverse other) {
    factors = other.factors;
    positions = other.positions.clone();
    columns = other.columns.clone();
    updates = other.updates;
  }

  /** Returns whether the eta file is full, so that the basis must be refactored. */
  boolean isFull() {
    return updates == MOST_UPDATES;
  }

  /** Replaces the basis column at {@code position}, given the new one's {@link #solve} result. */
  void replace(int position, double[] column) {
    positions[updates] = position;
    columns[updates++] = column;
  }

  /** Returns x with B x = b, and overwrites b. */
  double[] solve(double[] b) {
    double[] x = factors.solve(b);
    for (int update = 0; update < updates; update++) {
      double[] column = columns[update];
      double entry = x[positions[update]] / column[positions[update]];
      if (Math.abs(entry) > 1e-12) {
        subtract(x, entry, column);
      }
      x[positions[update]] = entry;
    }
    return x;
  }

  private static void subtract(double[] x, double multiple, double[] column) {
    for (int position = 0; position < x.length; position++) {
      x[position] -= multiple * column[position];
    }
  }

  /**
   * Returns a row of B's inverse (BTRAN). Before the LU solve, only {@code position} and the
   * updates' positions can be non-zero.
   */
  double[] row(int position) {
    double[] c = new double[factors.size()];
    int[] filled = new int[updates + 1];
    int count = 1;
    filled[0] = position;
    c[position] = 1;
    for (int update = updates - 1; update >= 0; update--) {
      double[] column = columns[update];
      int at = positions[update];
      double entry = c[at];
      boolean isNew = true;
      for (int index = 0; index < count; index++) {
        isNew &= filled[index] != at;
        entry -= filled[index] == at ? 0 : c[filled[index]] * column[filled[index]];
      }
      c[at] = entry / column[at];
      if (isNew && entry != 0) {
        filled[count++] = at;
      }
    }
    return factors.solveTransposed(c);
  }
}

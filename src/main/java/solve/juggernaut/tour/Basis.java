package solve.juggernaut.tour;

import java.util.Arrays;

/** The basic variables of a {@link LinearProgram}, one for each row, and their inverse matrix. */
final class Basis {
  static final int NOT_BASIC = -1;

  private static final double SMALLEST_PIVOT = 1e-7;

  private final LinearProgram program;
  final BasisInverse inverse;

  /** The basic variable at each place. */
  final int[] variableAt;

  /** For each variable, its place or NOT_BASIC. */
  final int[] placeOf;

  Basis(LinearProgram program) {
    this.program = program;
    inverse = new BasisInverse(program.maxRows);
    variableAt = new int[program.maxRows];
    placeOf = new int[program.lower.length];
    Arrays.fill(placeOf, NOT_BASIC);
  }

  int size() {
    return program.rows.size();
  }

  boolean contains(int variable) {
    return placeOf[variable] != NOT_BASIC;
  }

  /** Adds a row to the program, with its slack in the basis. */
  void addRow(int[] terms, int limit, boolean isEquation) {
    int row = size();
    program.addRow(terms, limit, isEquation);
    byte[] coefficient = program.rows.get(row).coefficient;
    double[] byPlace = new double[row];
    for (int place = 0; place < row; place++) {
      byPlace[place] = variableAt[place] < program.columns ? coefficient[variableAt[place]] : 0;
    }
    inverse.grow(byPlace);
    put(program.slack(row), row);
  }

  /** Removes from the program a row whose slack is basic. The last row takes its number. */
  void removeRow(int row) {
    int last = size() - 1;
    int place = placeOf[program.slack(row)];
    inverse.shrink(place, row);
    put(variableAt[last], place);
    placeOf[program.slack(row)] = NOT_BASIC;
    if (contains(program.slack(last))) {
      put(program.slack(row), placeOf[program.slack(last)]);
      placeOf[program.slack(last)] = NOT_BASIC;
    }
    program.removeRow(row);
  }

  /** For each place, how fast its variable falls as {@code variable} rises. */
  double[] columnOf(int variable) {
    double[] byRow = new double[size()];
    if (variable >= program.columns) {
      byRow[variable - program.columns] = 1;
    } else {
      for (int row = 0; row < byRow.length; row++) {
        byRow[row] = program.rows.get(row).coefficient[variable];
      }
    }
    return inverse.times(byRow);
  }

  /** Puts {@code variable}, whose {@link #columnOf} is given, in place of another. */
  void exchange(int place, int variable, double[] column) {
    inverse.replace(place, column);
    placeOf[variableAt[place]] = NOT_BASIC;
    put(variable, place);
  }

  /**
   * Sheds rounding errors: starts again from the slacks, and brings the columns back one by one.
   */
  void rebuild() {
    int[] wanted = Arrays.copyOf(variableAt, size());
    boolean[] replaceable = new boolean[size()];
    for (int row = 0; row < size(); row++) {
      replaceable[row] = !contains(program.slack(row));
    }
    Arrays.fill(placeOf, NOT_BASIC);
    for (int row = 0; row < size(); row++) {
      put(program.slack(row), row);
    }
    inverse.reset();
    for (int variable : wanted) {
      if (variable < program.columns) {
        bringBack(variable, replaceable);
      }
    }
  }

  private void bringBack(int variable, boolean[] replaceable) {
    double[] column = columnOf(variable);
    int best = NOT_BASIC;
    double largest = SMALLEST_PIVOT;
    for (int place = 0; place < size(); place++) {
      if (replaceable[place] && Math.abs(column[place]) > largest) {
        best = place;
        largest = Math.abs(column[place]);
      }
    }
    if (best != NOT_BASIC) {
      replaceable[best] = false;
      exchange(best, variable, column);
    }
  }

  void copyFrom(Basis other) {
    inverse.copyFrom(other.inverse);
    System.arraycopy(other.variableAt, 0, variableAt, 0, size());
    System.arraycopy(other.placeOf, 0, placeOf, 0, placeOf.length);
  }

  private void put(int variable, int place) {
    variableAt[place] = variable;
    placeOf[variable] = place;
  }
}

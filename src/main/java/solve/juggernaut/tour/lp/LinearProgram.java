package solve.juggernaut.tour.lp;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An LP that minimises cost · x, with each variable between its bounds. The structural variables
 * come first, and have both bounds. Then each row has a slack variable, equal to the row's sum.
 */
public final class LinearProgram {
  final int columns;
  final int rows;
  final SparseMatrix byRow;
  final SparseMatrix byColumn;
  public final double[] cost;
  public final double[] lower;
  public final double[] upper;

  /** Makes an LP with this constraint matrix, and with all costs and bounds 0. */
  public LinearProgram(int columns, SparseMatrix byRow) {
    this.columns = columns;
    this.byRow = byRow;
    rows = byRow.start.length - 1;
    byColumn = byRow.transposed(columns);
    cost = new double[columns + rows];
    lower = new double[columns + rows];
    upper = new double[columns + rows];
  }

  /** Adds {@code factor} × a variable's column in Ax - slack = 0 to {@code dense}. */
  void addColumn(double[] dense, int variable, double factor) {
    if (variable < columns) {
      byColumn.addTo(dense, variable, factor);
    } else {
      dense[variable - columns] -= factor;
    }
  }

  /** Sets {@code sum[v]} to the dot product of the row multipliers and variable v's column. */
  void combineRows(double[] multipliers, double[] sum) {
    Arrays.fill(sum, 0);
    for (int row = 0; row < rows; row++) {
      if (Math.abs(multipliers[row]) > 1e-12) {
        byRow.addTo(sum, row, multipliers[row]);
        sum[columns + row] = -multipliers[row];
      }
    }
  }

  /** Returns the LU factors of these variables' columns, or null if that matrix is singular. */
  @Nullable SparseLu factor(int[] basis) {
    SparseMatrix matrix = new SparseMatrix(rows, byRow.entries() + rows);
    for (int variable : basis) {
      if (variable >= columns) {
        matrix.add(variable - columns, -1);
      } else {
        for (int entry = byColumn.start[variable]; entry < byColumn.start[variable + 1]; entry++) {
          matrix.add(byColumn.index[entry], byColumn.value[entry]);
        }
      }
      matrix.endVector();
    }
    return MarkowitzLu.factor(matrix, rows);
  }
}

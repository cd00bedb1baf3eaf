package solve.juggernaut.tour.lp;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sparse LU factorisation. Each pivot comes from a short row and column, to limit fill-in
 * (Markowitz, "The elimination form of the inverse and its application to linear programming",
 * 1957).
 */
final class MarkowitzLu {
  private static final double ZERO = 1e-11;

  /** A pivot is at least this share of the largest entry in its column. */
  private static final double STABLE = 0.05;

  private static final int DONE = Integer.MAX_VALUE;

  /** Each step's pivot row. This and the next four fields become the {@link SparseLu}. */
  private final int[] pivotRow;

  private final int[] pivotColumn;
  private final double[] pivot;
  private final SparseMatrix lower;
  private final SparseMatrix upper;

  /** For each row of the active submatrix, the columns of its non-zero entries. */
  private final int[][] columnsOf;

  private final double[][] entriesOf;
  private final int[] rowLength;

  /** For each column, the rows that have had an entry in it, eliminated ones included. */
  private final int[][] rowsOf;

  private final int[] listed;
  private final int[] columnLength;

  /** The current pivot row as a dense vector, and all zeros between pivots. */
  private final double[] densePivotRow;

  private final int[] seenIn;
  private int visit;
  private int step;

  private MarkowitzLu(SparseMatrix columns, int size) {
    SparseMatrix rows = columns.transposed(size);
    pivotRow = new int[size];
    pivotColumn = new int[size];
    pivot = new double[size];
    lower = new SparseMatrix(size, columns.entries() / 2);
    upper = new SparseMatrix(size, columns.entries());
    columnsOf = new int[size][];
    entriesOf = new double[size][];
    rowLength = new int[size];
    rowsOf = new int[size][];
    listed = new int[size];
    for (int line = 0; line < size; line++) {
      columnsOf[line] = Arrays.copyOfRange(rows.index, rows.start[line], rows.start[line + 1]);
      entriesOf[line] = Arrays.copyOfRange(rows.value, rows.start[line], rows.start[line + 1]);
      rowLength[line] = columnsOf[line].length;
      rowsOf[line] =
          Arrays.copyOfRange(columns.index, columns.start[line], columns.start[line + 1]);
      listed[line] = rowsOf[line].length;
    }
    columnLength = listed.clone();
    densePivotRow = new double[size];
    seenIn = new int[size];
  }

  /** Returns the LU factors of the matrix with these columns, or null if it is singular. */
  static @Nullable SparseLu factor(SparseMatrix columns, int size) {
    MarkowitzLu work = new MarkowitzLu(columns, size);
    // Each sweep pivots on rows and columns up to a length, which grows only if there are none.
    for (int longest = 1; work.step < size; ) {
      int before = work.step;
      if (!work.sweep(longest)) {
        return null;
      }
      longest = work.step == before ? longest + 1 + longest / 4 : Math.max(1, longest - 1);
    }
    return new SparseLu(work.pivotRow, work.pivotColumn, work.pivot, work.lower, work.upper);
  }

  private boolean sweep(int longest) {
    for (int line = 0; line < rowLength.length; line++) {
      if (rowLength[line] == 0 || (columnLength[line] <= longest && !eliminate(line))) {
        return false;
      }
      if (rowLength[line] <= Math.min(longest, 2)
          && rowLength[line] > 0
          && !eliminate(shortestColumnOf(line))) {
        return false;
      }
    }
    return true;
  }

  private int shortestColumnOf(int row) {
    int first = columnsOf[row][0];
    int last = columnsOf[row][rowLength[row] - 1];
    return columnLength[first] <= columnLength[last] ? first : last;
  }

  /** Pivots on the column's shortest row with a stable entry. Returns false if there is none. */
  private boolean eliminate(int column) {
    int[] rows = new int[columnLength[column]];
    double[] entries = new double[rows.length];
    double largest = 0;
    for (int index = 0, count = 0; count < rows.length; index++) {
      int row = rowsOf[column][index];
      if (rowLength[row] != DONE) {
        rows[count] = row;
        entries[count] = take(row, column);
        largest = Math.max(largest, Math.abs(entries[count++]));
      }
    }
    if (largest < 1e-9) {
      return false;
    }
    int best = -1;
    for (int index = 0; index < rows.length; index++) {
      if (Math.abs(entries[index]) >= STABLE * largest
          && (best < 0 || rowLength[rows[index]] < rowLength[rows[best]])) {
        best = index;
      }
    }
    pivot(column, rows, entries, best);
    return true;
  }

  private double take(int row, int column) {
    int[] columns = columnsOf[row];
    int at = 0;
    while (columns[at] != column) {
      at++;
    }
    double entry = entriesOf[row][at];
    columns[at] = columns[--rowLength[row]];
    entriesOf[row][at] = entriesOf[row][rowLength[row]];
    return entry;
  }

  private void pivot(int column, int[] rows, double[] entries, int best) {
    int row = rows[best];
    for (int at = 0; at < rowLength[row]; at++) {
      columnLength[columnsOf[row][at]]--;
      if (Math.abs(entriesOf[row][at]) > ZERO) {
        densePivotRow[columnsOf[row][at]] = entriesOf[row][at];
        upper.add(columnsOf[row][at], entriesOf[row][at]);
      }
    }
    upper.endVector();
    for (int index = 0; index < rows.length; index++) {
      if (index != best && Math.abs(entries[index]) > ZERO) {
        lower.add(rows[index], entries[index] / entries[best]);
        subtract(rows[index], entries[index] / entries[best]);
      }
    }
    lower.endVector();
    for (int at = 0; at < rowLength[row]; at++) {
      densePivotRow[columnsOf[row][at]] = 0;
    }
    pivotRow[step] = row;
    pivotColumn[step] = column;
    pivot[step++] = entries[best];
    rowLength[row] = DONE;
    columnLength[column] = DONE;
  }

  /** Subtracts a multiple of the pivot row from {@code row}, adding any fill-in. */
  private void subtract(int row, double multiple) {
    visit++;
    for (int at = 0; at < rowLength[row] && upper.start[step] < upper.start[step + 1]; at++) {
      entriesOf[row][at] -= multiple * densePivotRow[columnsOf[row][at]];
      seenIn[columnsOf[row][at]] = visit;
    }
    for (int entry = upper.start[step]; entry < upper.start[step + 1]; entry++) {
      if (seenIn[upper.index[entry]] != visit) {
        fillIn(row, upper.index[entry], -multiple * upper.value[entry]);
      }
    }
  }

  private void fillIn(int row, int column, double entry) {
    if (rowLength[row] == columnsOf[row].length) {
      columnsOf[row] = Arrays.copyOf(columnsOf[row], 2 * rowLength[row] + 4);
      entriesOf[row] = Arrays.copyOf(entriesOf[row], 2 * rowLength[row] + 4);
    }
    columnsOf[row][rowLength[row]] = column;
    entriesOf[row][rowLength[row]++] = entry;
    if (listed[column] == rowsOf[column].length) {
      rowsOf[column] = Arrays.copyOf(rowsOf[column], 2 * listed[column] + 4);
    }
    rowsOf[column][listed[column]++] = row;
    columnLength[column]++;
  }
}

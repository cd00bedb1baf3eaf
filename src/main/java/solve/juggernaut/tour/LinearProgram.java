package solve.juggernaut.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Minimise cost · x, where each row's sum plus its slack equals its limit. All data are integers.
 *
 * <p>The variables are the columns and then one slack for each row. Every variable has both a lower
 * and an upper bound, so any prices for the rows give a valid bound on the minimum.
 */
final class LinearProgram {
  /** A constraint. */
  static final class Row {
    final int limit;

    /** The live columns of the sum, each as often as its coefficient. */
    int[] terms;

    /** The coefficient of each column. */
    final byte[] coefficient;

    Row(int[] terms, int limit, int columns) {
      this.terms = terms;
      this.limit = limit;
      coefficient = new byte[columns];
      for (int column : terms) {
        coefficient[column]++;
      }
    }
  }

  final int[] cost;
  final int columns;
  final int maxRows;
  final List<Row> rows = new ArrayList<>();
  final int[] lower;
  final int[] upper;

  /** The columns that have not been dropped for good. */
  int[] live;

  private final boolean[] dropped;

  /** Starts with no rows, and with each column between 0 and 1. */
  LinearProgram(int[] cost, int maxRows) {
    this.cost = cost;
    this.maxRows = maxRows;
    columns = cost.length;
    lower = new int[columns + maxRows];
    upper = new int[columns + maxRows];
    Arrays.fill(upper, 0, columns, 1);
    dropped = new boolean[columns];
    live = new int[columns];
    for (int column = 0; column < columns; column++) {
      live[column] = column;
    }
  }

  int slack(int row) {
    return columns + row;
  }

  boolean isFree(int variable) {
    return lower[variable] < upper[variable];
  }

  void fix(int column, int value) {
    lower[column] = value;
    upper[column] = value;
  }

  /** Adds "sum = limit" or "sum ≤ limit". A sum is never negative, which bounds the slack. */
  void addRow(int[] terms, int limit, boolean isEquation) {
    upper[slack(rows.size())] = isEquation ? 0 : limit;
    rows.add(new Row(withoutDropped(terms), limit, columns));
  }

  /** Removes a row. The last row takes its number. */
  void removeRow(int row) {
    int last = rows.size() - 1;
    upper[slack(row)] = upper[slack(last)];
    rows.set(row, rows.get(last));
    rows.remove(last);
  }

  /** Forgets columns that are fixed at 0 for good, so that no loop pays for them again. */
  void drop(boolean[] columnsToDrop) {
    for (int column : live) {
      dropped[column] = columnsToDrop[column];
    }
    live = withoutDropped(live);
    for (Row row : rows) {
      row.terms = withoutDropped(row.terms);
    }
  }

  private int[] withoutDropped(int[] list) {
    int[] kept = new int[list.length];
    int count = 0;
    for (int column : list) {
      if (!dropped[column]) {
        kept[count++] = column;
      }
    }
    return Arrays.copyOf(kept, count);
  }
}

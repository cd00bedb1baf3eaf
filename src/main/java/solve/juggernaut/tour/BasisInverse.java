package solve.juggernaut.tour;

import java.util.Arrays;

/**
 * The inverse of a simplex basis, kept whole: a few hundred rows need no factorisation.
 *
 * <p>{@code entries[row][place]} is how much the basic variable at a place rises with the limit of
 * a row. Stored this way round, all the work of a pivot is {@link #addMultiple}, which the JIT
 * turns into vector instructions.
 */
final class BasisInverse {
  /** Smaller entries are rounding noise, and are not worth a pass. */
  private static final double NOISE = 1e-11;

  private static final double LEAST_WEIGHT = 1e-4;

  private final double[][] entries;

  /** For each place, the sum of the squares of its entries, for the steepest-edge rule. */
  private final double[] weight;

  private int size;

  BasisInverse(int capacity) {
    entries = new double[capacity][0];
    weight = new double[capacity];
  }

  double weight(int place) {
    return weight[place];
  }

  /** The entries of one place, by row. */
  double[] across(int place) {
    double[] across = new double[size];
    for (int row = 0; row < size; row++) {
      double entry = entries[row][place];
      across[row] = Math.abs(entry) > NOISE ? entry : 0;
    }
    return across;
  }

  /** Takes a vector by row to one by place. */
  double[] times(double[] byRow) {
    double[] byPlace = new double[size];
    for (int row = 0; row < size; row++) {
      if (byRow[row] != 0) {
        addMultiple(byPlace, byRow[row], entries[row], size);
      }
    }
    return byPlace;
  }

  /** Takes a vector by place to one by row. */
  double[] transposedTimes(double[] byPlace) {
    int[] places = new int[size];
    int count = 0;
    for (int place = 0; place < size; place++) {
      if (byPlace[place] != 0) {
        places[count++] = place;
      }
    }
    double[] byRow = new double[size];
    for (int row = 0; row < size; row++) {
      byRow[row] = dot(entries[row], byPlace, places, count);
    }
    return byRow;
  }

  /** Puts a new variable at {@code place}, given this inverse {@link #times} its column. */
  void replace(int place, double[] column) {
    double[] overlap = new double[size];
    double pivotWeight = 0;
    for (int row = 0; row < size; row++) {
      double scaled = entries[row][place] / column[place];
      if (Math.abs(scaled) > NOISE) {
        addMultiple(overlap, scaled, entries[row], size);
        addMultiple(entries[row], -scaled, column, size);
        pivotWeight += scaled * scaled;
      }
      entries[row][place] = scaled;
    }
    for (int other = 0; other < size; other++) {
      double growth = column[other] * (column[other] * pivotWeight - 2 * overlap[other]);
      weight[other] = Math.max(weight[other] + growth, LEAST_WEIGHT);
    }
    weight[place] = pivotWeight;
  }

  /** Adds a row whose slack is basic, given its coefficient for the variable at each place. */
  void grow(double[] coefficients) {
    double[] load = transposedTimes(coefficients);
    weight[size] = 1;
    for (int row = 0; row < size; row++) {
      entries[row][size] = -load[row];
      weight[size] += load[row] * load[row];
    }
    setToUnit(size++);
  }

  /** Removes a row whose slack is basic at {@code place}. The last of either takes the number. */
  void shrink(int place, int row) {
    size--;
    double[] spare = entries[row];
    entries[row] = entries[size];
    entries[size] = spare;
    weight[place] = weight[size];
    for (int other = 0; other < size; other++) {
      entries[other][place] = entries[other][size];
    }
  }

  /** Becomes the inverse of the basis of all slacks. */
  void reset() {
    for (int row = 0; row < size; row++) {
      setToUnit(row);
      weight[row] = 1;
    }
  }

  void copyFrom(BasisInverse other) {
    size = other.size;
    for (int row = 0; row < size; row++) {
      System.arraycopy(other.entries[row], 0, allocated(row), 0, size);
    }
    System.arraycopy(other.weight, 0, weight, 0, size);
  }

  private void setToUnit(int row) {
    Arrays.fill(allocated(row), 0, size, 0);
    entries[row][row] = 1;
  }

  private double[] allocated(int row) {
    if (entries[row].length == 0) {
      entries[row] = new double[entries.length];
    }
    return entries[row];
  }

  private static void addMultiple(double[] sum, double factor, double[] addend, int length) {
    for (int at = 0; at < length; at++) {
      sum[at] += factor * addend[at];
    }
  }

  private static double dot(double[] a, double[] b, int[] indexes, int count) {
    double sum = 0;
    for (int k = 0; k < count; k++) {
      sum += a[indexes[k]] * b[indexes[k]];
    }
    return sum;
  }
}

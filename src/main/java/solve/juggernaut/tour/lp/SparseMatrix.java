package solve.juggernaut.tour.lp;

import java.util.Arrays;

/** A matrix of compressed rows or columns: vector i has entries {@code [start[i], start[i+1])}. */
public final class SparseMatrix {
  final int[] start;
  int[] index;
  double[] value;
  private int vectors;
  private int entries;

  public SparseMatrix(int vectors, int room) {
    start = new int[vectors + 1];
    index = new int[room + 1];
    value = new double[room + 1];
  }

  public void add(int at, double entry) {
    if (entries == index.length) {
      index = Arrays.copyOf(index, 2 * entries);
      value = Arrays.copyOf(value, 2 * entries);
    }
    index[entries] = at;
    value[entries++] = entry;
  }

  public void endVector() {
    start[++vectors] = entries;
  }

  int entries() {
    return entries;
  }

  SparseMatrix transposed(int width) {
    SparseMatrix turned = new SparseMatrix(width, entries);
    int[] next = new int[width + 2];
    for (int entry = 0; entry < entries; entry++) {
      next[index[entry] + 2]++;
    }
    for (int at = 2; at < next.length; at++) {
      next[at] += next[at - 1];
    }
    for (int vector = 0; vector < vectors; vector++) {
      for (int entry = start[vector]; entry < start[vector + 1]; entry++) {
        int place = next[index[entry] + 1]++;
        turned.index[place] = vector;
        turned.value[place] = value[entry];
      }
    }
    System.arraycopy(next, 0, turned.start, 0, width + 1);
    turned.vectors = width;
    turned.entries = entries;
    return turned;
  }

  /** Adds {@code factor} times the sparse vector numbered {@code vector} to {@code dense}. */
  void addTo(double[] dense, int vector, double factor) {
    int[] places = index;
    double[] entries = value;
    for (int entry = start[vector], end = start[vector + 1]; entry < end; entry++) {
      dense[places[entry]] += factor * entries[entry];
    }
  }

  double dot(int vector, double[] dense) {
    double sum = 0;
    for (int entry = start[vector], end = start[vector + 1]; entry < end; entry++) {
      sum += value[entry] * dense[index[entry]];
    }
    return sum;
  }
}

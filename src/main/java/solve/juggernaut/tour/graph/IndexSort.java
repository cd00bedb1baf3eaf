package solve.juggernaut.tour.graph;

import java.util.Arrays;

/** Sorts indices by their keys (an argsort), without boxing. Ties go to the lower index. */
public final class IndexSort {
  private IndexSort() {}

  public static int[] ascending(int[] keys) {
    long[] packed = new long[keys.length];
    for (int index = 0; index < keys.length; index++) {
      packed[index] = (long) keys[index] << Integer.SIZE | index;
    }
    Arrays.sort(packed);
    int[] order = new int[keys.length];
    for (int place = 0; place < keys.length; place++) {
      order[place] = (int) packed[place];
    }
    return order;
  }

  /** Returns the indices in ascending order of their keys, compared at float precision. */
  public static int[] ascending(double[] keys) {
    int[] bits = new int[keys.length];
    for (int index = 0; index < keys.length; index++) {
      int size = Float.floatToRawIntBits((float) Math.abs(keys[index]));
      bits[index] = keys[index] < 0 ? -size : size;
    }
    return ascending(bits);
  }
}

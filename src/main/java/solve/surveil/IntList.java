package solve.surveil;

import java.util.Arrays;

/** A growing list of ints, without the boxes. */
final class IntList {
  private int[] items = new int[16];
  private int size;

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size * 2);
    }
    items[size++] = item;
  }

  int size() {
    return size;
  }

  int[] toArray() {
    return Arrays.copyOf(items, size);
  }

  int[] followedBy(IntList other) {
    int[] both = Arrays.copyOf(items, size + other.size);
    System.arraycopy(other.items, 0, both, size, other.size);
    return both;
  }
}

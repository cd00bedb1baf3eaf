package solve.surveil;

import java.util.Arrays;

/** A first-in, first-out queue of unboxed ints. */
final class IntQueue {
  private int[] items = new int[16];
  private int head;
  private int tail;

  void add(int item) {
    if (tail == items.length) {
      int[] roomy = head > tail / 2 ? items : new int[2 * tail];
      System.arraycopy(items, head, roomy, 0, tail - head);
      items = roomy;
      tail -= head;
      head = 0;
    }
    items[tail++] = item;
  }

  boolean isEmpty() {
    return head == tail;
  }

  int removeFirst() {
    return items[head++];
  }

  int[] toArray() {
    return Arrays.copyOfRange(items, head, tail);
  }
}

package solve.cops.retrograde;

import org.jspecify.annotations.Nullable;
import solve.cops.bits.Bits;

/**
 * The capture time of each position with the cop to move: the fewest moves in which the cop is sure
 * to catch the robber. Like the other N² tables, this is one array, which the garbage collector
 * never has to copy.
 */
final class CaptureTimes {
  /** The capture time of a position that is not known to be won. */
  static final int NEVER = Integer.MAX_VALUE;

  private final int vertices;

  /** The low 16 bits of each capture time plus one. A stored value of zero means NEVER. */
  private final char[] low;

  /**
   * The stored values' high 16 bits, allocated on demand. They may be needed because no bound on
   * capture times below N² is known when the robber must move.
   */
  private char @Nullable [] high;

  CaptureTimes(int vertices) {
    this.vertices = vertices;
    low = new char[vertices * vertices];
  }

  /** Sets the capture time for this cop against each of {@code robbers}, one word of a bit set. */
  void set(int cop, int word, long robbers, int moves) {
    fill(low, cop * vertices, word, robbers, (char) (moves + 1));
    if (moves >= Character.MAX_VALUE) {
      high = high == null ? new char[low.length] : high;
      fill(high, cop * vertices, word, robbers, (char) ((moves + 1) >>> Character.SIZE));
    }
  }

  int get(int cop, int robber) {
    int at = cop * vertices + robber;
    int stored = low[at] | (high == null ? 0 : high[at] << Character.SIZE);
    return stored == 0 ? NEVER : stored - 1;
  }

  private static void fill(char[] table, int row, int word, long robbers, char value) {
    for (long left = robbers; left != 0; left &= left - 1) {
      table[row + Bits.lowest(word, left)] = value;
    }
  }
}

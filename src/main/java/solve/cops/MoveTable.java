package solve.cops;

import org.jspecify.annotations.Nullable;

/** For each position with the cop to move, the fewest moves in which she is sure to catch him. */
final class MoveTable {
  /** The count of a position that is not known to be won. */
  static final int NEVER = Integer.MAX_VALUE;

  /** The low 16 bits of the count plus one, by cop and robber; all bits zero means NEVER. */
  private final char[][] low;

  /** The high 16 bits, made on demand: no bound below N² is known when the robber must move. */
  private char @Nullable [][] high;

  MoveTable(int corners) {
    low = new char[corners][corners];
  }

  void set(int cop, int robber, int moves) {
    low[cop][robber] = (char) (moves + 1);
    if (moves >= Character.MAX_VALUE) {
      if (high == null) {
        high = new char[low.length][low.length];
      }
      high[cop][robber] = (char) ((moves + 1) >>> Character.SIZE);
    }
  }

  int get(int cop, int robber) {
    int stored = low[cop][robber] | (high == null ? 0 : high[cop][robber] << Character.SIZE);
    return stored == 0 ? NEVER : stored - 1;
  }
}

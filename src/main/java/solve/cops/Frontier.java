package solve.cops;

/** The positions won in one round, by the cop's corner. Emptying it costs only what it holds. */
final class Frontier {
  private final int words;

  /** The robbers' corners as a bit set for each cop, {@code words} words apiece. */
  private final long[] robbers;

  /** For each cop, laid out likewise, which of her words are non-zero; and how many are. */
  private final byte[] usedWords;

  private final int[] usedCount;

  /** The cops that have a position here. */
  private final int[] cops;

  private int copCount;

  Frontier(int corners) {
    words = Bits.words(corners);
    robbers = new long[corners * words];
    usedWords = new byte[corners * words];
    usedCount = new int[corners];
    cops = new int[corners];
  }

  void add(int cop, int robber) {
    int at = cop * words + (robber >> 6);
    long before = robbers[at];
    robbers[at] = before | 1L << robber;
    if (before == 0) {
      int used = usedCount[cop]++;
      usedWords[cop * words + used] = (byte) (robber >> 6);
      if (used == 0) {
        cops[copCount++] = cop;
      }
    }
  }

  boolean isEmpty() {
    return copCount == 0;
  }

  /** Removes a cop, whose robbers must be taken next. */
  int takeCop() {
    return cops[--copCount];
  }

  /** Moves the cop's robbers into {@code list} and returns their number. */
  int takeRobbers(int cop, int[] list) {
    int row = cop * words;
    int count = 0;
    for (int used = usedCount[cop] - 1; used >= 0; used--) {
      int word = usedWords[row + used];
      count = Bits.unpack(word, robbers[row + word], list, count);
      robbers[row + word] = 0;
    }
    usedCount[cop] = 0;
    return count;
  }
}

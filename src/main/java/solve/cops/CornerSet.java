package solve.cops;

/**
 * A bit set of corners with a summary of which words are non-zero. Two sets meet only where their
 * summaries do, so one loop costs the degree on a sparse map, at most N/64 on a dense one, and less
 * and less as a set empties.
 */
final class CornerSet {
  static final int NONE = -1;

  final long[] words;

  /** Bit w of these two, taken as one number, is set when word w is non-zero. Enough for 8,192. */
  private long lowSummary;

  private long highSummary;

  CornerSet(int corners) {
    words = new long[Bits.words(corners)];
  }

  private CornerSet(long[] members) {
    words = new long[members.length];
    for (int word = 0; word < members.length; word++) {
      if (members[word] != 0) {
        add(word, members[word]);
      }
    }
  }

  /** A set for each corner, of all the corners or of none. */
  static CornerSet[] oneForEach(int corners, boolean full) {
    long[] members = new long[Bits.words(corners)];
    for (int corner = 0; full && corner < corners; corner++) {
      members[corner >> 6] |= 1L << corner;
    }
    CornerSet[] sets = new CornerSet[corners];
    for (int corner = 0; corner < corners; corner++) {
      sets[corner] = new CornerSet(members);
    }
    return sets;
  }

  /** For each corner, its neighbours and, for one who may wait, the corner itself. */
  static CornerSet[] steps(long[][] neighbours, boolean mayWait) {
    CornerSet[] steps = new CornerSet[neighbours.length];
    for (int corner = 0; corner < steps.length; corner++) {
      steps[corner] = new CornerSet(neighbours[corner]);
      if (mayWait) {
        steps[corner].add(corner >> 6, 1L << corner);
      }
    }
    return steps;
  }

  /** For each word of corners, the union of their sets. */
  static CornerSet[] unionsByWord(CornerSet[] sets) {
    CornerSet[] unions = new CornerSet[Bits.words(sets.length)];
    for (int corner = 0; corner < sets.length; corner++) {
      if (corner % Long.SIZE == 0) {
        unions[corner >> 6] = new CornerSet(sets.length);
      }
      unions[corner >> 6].addAll(sets[corner]);
    }
    return unions;
  }

  /** Adds some bits, at least one, to a word. */
  void add(int word, long bits) {
    words[word] |= bits;
    if (word < Long.SIZE) {
      lowSummary |= 1L << word;
    } else {
      highSummary |= 1L << word;
    }
  }

  private void addAll(CornerSet other) {
    for (int word = 0; word < words.length; word++) {
      words[word] |= other.words[word];
    }
    lowSummary |= other.lowSummary;
    highSummary |= other.highSummary;
  }

  void remove(int word, long bits) {
    words[word] &= ~bits;
    if (words[word] == 0) {
      if (word < Long.SIZE) {
        lowSummary &= ~(1L << word);
      } else {
        highSummary &= ~(1L << word);
      }
    }
  }

  /** The first word, from number {@code from} on, with a member of both sets; or NONE. */
  int firstSharedWord(CornerSet other, int from) {
    if (from < Long.SIZE) {
      int word = firstShared(other, 0, lowSummary & other.lowSummary & -1L << from);
      return word != NONE ? word : firstShared(other, 1, highSummary & other.highSummary);
    }
    return firstShared(other, 1, highSummary & other.highSummary & -1L << from);
  }

  private int firstShared(CornerSet other, int half, long candidates) {
    for (long left = candidates; left != 0; left &= left - 1) {
      int word = Bits.lowest(half, left);
      if ((words[word] & other.words[word]) != 0) {
        return word;
      }
    }
    return NONE;
  }

  /** The first word with a member, or NONE. */
  int firstWord() {
    return lowSummary != 0
        ? Bits.lowest(0, lowSummary)
        : highSummary != 0 ? Bits.lowest(1, highSummary) : NONE;
  }

  /** Empties a word and returns its bits. */
  long take(int word) {
    long bits = words[word];
    remove(word, bits);
    return bits;
  }
}

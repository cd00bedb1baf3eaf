package solve.cops.retrograde;

import solve.cops.bits.Bits;

/**
 * A bit set of vertices, with a second level of bits that says which words are non-zero. An
 * intersection reads only the words that are non-zero in both sets, so it costs the degree on a
 * sparse graph, at most N/64 on a dense one, and less as a set empties.
 */
final class TwoLevelBitSet {
  static final int NONE = -1;

  final long[] words;

  /**
   * The low half of a 128-bit summary, whose bit w is set when word w is non-zero. The summary
   * covers 8,192 vertices.
   */
  private long lowSummary;

  private long highSummary;

  TwoLevelBitSet(int vertices) {
    words = new long[Bits.words(vertices)];
  }

  private TwoLevelBitSet(long[] members) {
    words = new long[members.length];
    for (int word = 0; word < members.length; word++) {
      if (members[word] != 0) {
        add(word, members[word]);
      }
    }
  }

  /** Returns one set per vertex, each holding all the vertices if {@code full}, or else none. */
  static TwoLevelBitSet[] oneForEach(int vertices, boolean full) {
    long[] members = new long[Bits.words(vertices)];
    for (int vertex = 0; full && vertex < vertices; vertex++) {
      members[vertex >> 6] |= 1L << vertex;
    }
    TwoLevelBitSet[] sets = new TwoLevelBitSet[vertices];
    for (int vertex = 0; vertex < vertices; vertex++) {
      sets[vertex] = new TwoLevelBitSet(members);
    }
    return sets;
  }

  /** Returns the open or closed neighbourhood of each vertex. */
  static TwoLevelBitSet[] neighbourhoods(long[][] neighbours, boolean closed) {
    TwoLevelBitSet[] neighbourhoods = new TwoLevelBitSet[neighbours.length];
    for (int vertex = 0; vertex < neighbourhoods.length; vertex++) {
      neighbourhoods[vertex] = new TwoLevelBitSet(neighbours[vertex]);
      if (closed) {
        neighbourhoods[vertex].add(vertex >> 6, 1L << vertex);
      }
    }
    return neighbourhoods;
  }

  /** Returns, for each word of 64 vertices, the union of those vertices' sets. */
  static TwoLevelBitSet[] unionsByWord(TwoLevelBitSet[] sets) {
    TwoLevelBitSet[] unions = new TwoLevelBitSet[Bits.words(sets.length)];
    for (int vertex = 0; vertex < sets.length; vertex++) {
      if (vertex % Long.SIZE == 0) {
        unions[vertex >> 6] = new TwoLevelBitSet(sets.length);
      }
      unions[vertex >> 6].addAll(sets[vertex]);
    }
    return unions;
  }

  /** Adds {@code bits}, which must not be zero, to word number {@code word}. */
  void add(int word, long bits) {
    words[word] |= bits;
    if (word < Long.SIZE) {
      lowSummary |= 1L << word;
    } else {
      highSummary |= 1L << word;
    }
  }

  private void addAll(TwoLevelBitSet other) {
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

  /** Returns the index of the first word from {@code from} on where the sets intersect, or NONE. */
  int firstSharedWord(TwoLevelBitSet other, int from) {
    if (from < Long.SIZE) {
      int word = firstShared(other, 0, lowSummary & other.lowSummary & -1L << from);
      return word != NONE ? word : firstShared(other, 1, highSummary & other.highSummary);
    }
    return firstShared(other, 1, highSummary & other.highSummary & -1L << from);
  }

  private int firstShared(TwoLevelBitSet other, int half, long candidates) {
    for (long left = candidates; left != 0; left &= left - 1) {
      int word = Bits.lowest(half, left);
      if ((words[word] & other.words[word]) != 0) {
        return word;
      }
    }
    return NONE;
  }

  /** Returns the index of the first non-zero word, or NONE. */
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

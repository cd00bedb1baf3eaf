package solve.cops.proof;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import solve.cops.CityMap;

/** Finds the least value in each vertex's neighbourhood, for all vertices at once, in O(N²/64). */
final class Neighbourhoods {
  /** The bits in one digit of the radix sort. A value has three digits. */
  private static final int DIGIT = 9;

  static final int LARGEST = (1 << (3 * DIGIT)) - 1;

  /** The average degree up to which scanning every neighbourhood is quicker than sorting. */
  private static final int FEW = 8;

  /** The vertices in breadth-first order, which packs each one's neighbours into few words. */
  private final int[] cornerAt;

  private final int[] degree;
  private final int allSteps;

  /**
   * For each vertex in breadth-first order, the non-zero words of its neighbourhood's bit set.
   * {@code usedWords} holds their indices.
   */
  private final long[][] steps;

  private final int[][] usedWords;

  Neighbourhoods(CityMap map, boolean mayWait) {
    int corners = map.corners();
    cornerAt = new int[corners];
    degree = new int[corners];
    steps = new long[corners][];
    usedWords = new int[corners][];
    int[] numberOf = new int[corners];
    Arrays.fill(numberOf, -1);
    for (int at = 0, numbered = 0, unseen = 0; at < corners; at++) {
      for (; at == numbered; unseen++) {
        numbered += number(unseen, numbered, numberOf);
      }
      long[] words = new long[corners / Long.SIZE + 1];
      words[at / Long.SIZE] = mayWait ? 1L << at : 0;
      for (int neighbour : map.neighbours(cornerAt[at])) {
        numbered += number(neighbour, numbered, numberOf);
        words[numberOf[neighbour] / Long.SIZE] |= 1L << numberOf[neighbour];
      }
      degree[at] = BitSet.valueOf(words).cardinality();
      usedWords[at] = IntStream.range(0, words.length).filter(word -> words[word] != 0).toArray();
      steps[at] = Arrays.stream(words).filter(word -> word != 0).toArray();
    }
    allSteps = Arrays.stream(degree).sum();
  }

  /** Gives the vertex the number {@code next} and returns 1, or returns 0 if it has a number. */
  private int number(int corner, int next, int[] numberOf) {
    if (numberOf[corner] >= 0) {
      return 0;
    }
    numberOf[corner] = next;
    cornerAt[next] = corner;
    return 1;
  }

  /** Returns, for each vertex, the least value in its neighbourhood, or 0 if that is empty. */
  int[] least(int[] ofCorners) {
    int[] values = new int[ofCorners.length];
    for (int at = 0; at < values.length; at++) {
      values[at] = ofCorners[cornerAt[at]];
    }
    int[] least = new int[values.length];
    long[] served = handOut(values, least);
    for (int at = 0; at < values.length; at++) {
      if ((served[at / Long.SIZE] >>> at & 1) == 0 && degree[at] > 0) {
        least[cornerAt[at]] = lookAround(at, values);
      }
    }
    return least;
  }

  private int lookAround(int corner, int[] values) {
    int least = LARGEST;
    for (int index = 0; index < steps[corner].length; index++) {
      int word = usedWords[corner][index];
      for (long left = steps[corner][index]; left != 0; left &= left - 1) {
        least = Math.min(least, values[word * Long.SIZE + Long.numberOfTrailingZeros(left)]);
      }
    }
    return least;
  }

  /**
   * Fills part of {@code least}, and returns a bit set of the vertices filled. Edges are
   * undirected, so in ascending order of value each vertex hands its value to the neighbours that
   * have none yet, until the remaining vertices have few edges.
   */
  private long[] handOut(int[] values, int[] least) {
    long[] served = new long[values.length / Long.SIZE + 1];
    int surplus = allSteps - FEW * values.length;
    int[] order = surplus > 0 ? ascending(values) : new int[0];
    for (int place = 0; surplus > 0; place++) {
      long[] words = steps[order[place]];
      int[] used = usedWords[order[place]];
      for (int index = 0; index < used.length; index++) {
        int word = used[index];
        for (long fresh = words[index] & ~served[word]; fresh != 0; fresh &= fresh - 1) {
          int corner = word * Long.SIZE + Long.numberOfTrailingZeros(fresh);
          served[word] |= 1L << corner;
          least[cornerAt[corner]] = values[order[place]];
          surplus -= degree[corner];
        }
      }
    }
    return served;
  }

  /** Returns the indices in ascending order of value, by a least-significant-digit radix sort. */
  private static int[] ascending(int[] values) {
    int[] order = new int[values.length];
    int differing = 0;
    for (int at = 0; at < order.length; at++) {
      order[at] = at;
      differing |= values[at] ^ values[0];
    }
    for (int shift = 0; differing >> shift != 0; shift += DIGIT) {
      order = sorted(order, values, shift);
    }
    return order;
  }

  private static int[] sorted(int[] order, int[] values, int shift) {
    int mask = (1 << DIGIT) - 1;
    int[] next = new int[mask + 2];
    for (int value : values) {
      next[((value >> shift) & mask) + 1]++;
    }
    for (int digit = 0; digit < mask; digit++) {
      next[digit + 1] += next[digit];
    }
    int[] sorted = new int[order.length];
    for (int corner : order) {
      sorted[next[(values[corner] >> shift) & mask]++] = corner;
    }
    return sorted;
  }
}

package solve.cops;

import java.util.Arrays;

/**
 * Where one side can be after one turn, from each corner. Only the non-zero words of each bit set
 * are kept, so one loop costs the degree on a sparse map and N/64 on a dense one.
 */
final class Steps {
  /** Corner {@code c} owns entries {@code first[c]} up to {@code first[c + 1]}. */
  final int[] first;

  /** For each entry, which word of the bit set it is. */
  final int[] word;

  /** For each entry, that word's bits. */
  final long[] bits;

  /** The bit set of the corners with any step. A robber with none is never trapped. */
  final long[] reachable;

  Steps(CityMap map, boolean mayWait) {
    int corners = map.corners();
    first = new int[corners + 1];
    int[] words = new int[corners * Bits.words(corners)];
    long[] masks = new long[words.length];
    reachable = new long[Bits.words(corners)];
    int count = 0;
    for (int corner = 0; corner < corners; corner++) {
      long[] row = map.row(corner);
      for (int at = 0; at < row.length; at++) {
        long reached = mayWait && at == corner >> 6 ? row[at] | 1L << corner : row[at];
        if (reached != 0) {
          reachable[at] |= reached;
          words[count] = at;
          masks[count++] = reached;
        }
      }
      first[corner + 1] = count;
    }
    word = Arrays.copyOf(words, count);
    bits = Arrays.copyOf(masks, count);
  }

  /** The corners reached from {@code corner}, in ascending order. */
  int[] from(int corner) {
    int degree = 0;
    for (int entry = first[corner]; entry < first[corner + 1]; entry++) {
      degree += Long.bitCount(bits[entry]);
    }
    int[] reached = new int[degree];
    int count = 0;
    for (int entry = first[corner]; entry < first[corner + 1]; entry++) {
      count = Bits.unpack(word[entry], bits[entry], reached, count);
    }
    return reached;
  }
}

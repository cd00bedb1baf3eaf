package solve.cops.bits;

/**
 * Sets of vertices as arrays of 64-bit words: vertex {@code v} is bit {@code 1L << v} of word
 * {@code v >> 6}. Java takes a shift count modulo 64, so no mask is needed.
 */
public final class Bits {
  private Bits() {}

  /** Returns the number of words in a bit set of {@code vertices} vertices. */
  public static int words(int vertices) {
    return (vertices + 63) >> 6;
  }

  /** Returns the lowest vertex in {@code bits}, which is word number {@code word} of a set. */
  public static int lowest(int word, long bits) {
    return (word << 6) + Long.numberOfTrailingZeros(bits);
  }

  /** Writes one word's vertices to {@code list} from index {@code count}; returns the new count. */
  static int unpack(int word, long bits, int[] list, int count) {
    int end = count;
    for (long left = bits; left != 0; left &= left - 1) {
      list[end++] = lowest(word, left);
    }
    return end;
  }
}

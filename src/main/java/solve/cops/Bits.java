package solve.cops;

/**
 * Sets of corners as arrays of words: corner {@code c} is bit {@code 1L << c} of word {@code c >>
 * 6}. Java takes a shift count modulo 64, so no mask is needed.
 */
final class Bits {
  /** A de Bruijn sequence: each of its 64 left shifts has different top six bits. */
  private static final long DE_BRUIJN = 0x03f79d71b4cb0a89L;

  private static final byte[] SHIFT_OF = new byte[Long.SIZE];

  static {
    for (byte shift = 0; shift < Long.SIZE; shift++) {
      SHIFT_OF[(int) (DE_BRUIJN << shift >>> 58)] = shift;
    }
  }

  private Bits() {}

  static int words(int corners) {
    return (corners + 63) >> 6;
  }

  /**
   * The lowest member among the {@code bits} of word number {@code word}. The JDK's own count of
   * trailing zeros is slow until the last JIT tier, which a short run hardly reaches.
   */
  static int lowest(int word, long bits) {
    return (word << 6) + SHIFT_OF[(int) (((bits & -bits) * DE_BRUIJN) >>> 58)];
  }

  /**
   * Appends the members of one word to the {@code count} in {@code list}; returns the new count.
   */
  static int unpack(int word, long bits, int[] list, int count) {
    int end = count;
    for (long left = bits; left != 0; left &= left - 1) {
      list[end++] = lowest(word, left);
    }
    return end;
  }
}

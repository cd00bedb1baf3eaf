package solve.cops.io;

import static solve.cops.io.Graph6Reader.BITS;
import static solve.cops.io.Graph6Reader.LONG_SIZE;
import static solve.cops.io.Graph6Reader.ZERO;

import solve.cops.CityMap;

/** Writes a map as the line of graph6 that {@link Graph6Reader} describes. */
public final class Graph6Writer {
  private Graph6Writer() {}

  public static String write(CityMap map) {
    int corners = map.corners();
    StringBuilder line = new StringBuilder(corners < LONG_SIZE ? "" : "~");
    for (int shift = corners < LONG_SIZE ? 0 : 2 * BITS; shift >= 0; shift -= BITS) {
      line.append((char) (ZERO + (corners >> shift) % (1 << BITS)));
    }
    int bits = 0;
    int free = BITS;
    for (int v = 1; v < corners; v++) {
      for (int u = 0; u < v; u++) {
        free--;
        bits |= map.hasAlley(v, u) ? 1 << free : 0;
        if (free == 0 || u == corners - 2) {
          line.append((char) (ZERO + bits));
          bits = 0;
          free = BITS;
        }
      }
    }
    return line.append('\n').toString();
  }
}

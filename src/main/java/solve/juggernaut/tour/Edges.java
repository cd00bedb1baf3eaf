package solve.juggernaut.tour;

/** Numbers the edges of the complete graph on the stops. */
final class Edges {
  final int stops;

  /** For each edge, its lower stop, its higher stop and its length. */
  final int[] low;

  final int[] high;
  final int[] length;

  Edges(int[][] distance) {
    stops = distance.length;
    low = new int[stops * (stops - 1) / 2];
    high = new int[low.length];
    length = new int[low.length];
    int edge = 0;
    for (int v = 0; v < stops; v++) {
      for (int u = 0; u < v; u++) {
        low[edge] = u;
        high[edge] = v;
        length[edge++] = distance[u][v];
      }
    }
  }

  static int between(int u, int v) {
    return u < v ? v * (v - 1) / 2 + u : u * (u - 1) / 2 + v;
  }
}

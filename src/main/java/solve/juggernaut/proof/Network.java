package solve.juggernaut.proof;

import java.util.ArrayList;
import java.util.List;

/**
 * The nodes and edges of a field's walks. The nodes are the stops and, last, the finish. An edge
 * joins two stops with no third on the way, or a stop and the finish.
 */
final class Network {
  /** An edge, with its length in multiples of {@code unit} and bounds on how often it is taken. */
  static final class Edge {
    final int from;
    final int to;
    final int length;
    final Range taken;

    /** The reduced cost, in millionths: the length less the dual values charged so far. */
    long reduced;

    /** A bit for each moment at which parity adds 1 to the edge's coefficient; 0 between cuts. */
    long odd;

    Edge(int from, int to, int length, Range taken) {
      this.from = from;
      this.to = to;
      this.length = length;
      this.taken = taken;
    }

    int across(int node) {
      return node == from ? to : from;
    }

    void charge(long price, int weight) {
      reduced = Math.subtractExact(reduced, Math.multiplyExact(price, weight));
    }
  }

  final int finish;

  /** The greatest common divisor of the times between stops. */
  final int unit;

  final List<Edge> edges = new ArrayList<>();

  /** For each node, its incident edges. */
  final List<List<Edge>> at = new ArrayList<>();

  /** Builds the network from the matrix of seconds between two or more stops. */
  Network(int[][] times) {
    finish = times.length;
    int divisor = 0;
    for (int[] row : times) {
      for (int time : row) {
        divisor = gcd(time, divisor);
      }
    }
    unit = divisor;
    for (int node = 0; node <= finish; node++) {
      at.add(new ArrayList<>());
    }
    for (int u = 0; u < finish; u++) {
      add(new Edge(u, finish, 0, new Range(u == 0 ? 1 : 0, 1)));
      for (int v = u + 1; v < finish; v++) {
        if (isDirect(times, u, v)) {
          add(new Edge(u, v, times[u][v] / unit, new Range(0, 2)));
        }
      }
    }
  }

  private static int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  private static boolean isDirect(int[][] times, int u, int v) {
    for (int via = 0; via < times.length; via++) {
      if (times[u][via] + times[v][via] == times[u][v] && via != u && via != v) {
        return false;
      }
    }
    return true;
  }

  private void add(Edge edge) {
    edges.add(edge);
    at.get(edge.from).add(edge);
    at.get(edge.to).add(edge);
  }
}

package solve.juggernaut.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import solve.certificate.ProofReader;
import solve.juggernaut.proof.Network.Edge;

/** A certificate's cut: a coefficient for each edge, and bounds on a walk's weighted sum. */
final class Inequality {
  /** The most moments (inequalities summed into one comb). Each takes a bit of a long. */
  private static final int MOST_MOMENTS = 60;

  /** The memory overhead of one part of a tooth, counted in nodes. */
  private static final int SIZE_OF_A_PART = 30;

  private final Network network;
  private final int moments;
  private final char[] handle;

  /** For each tooth, the nodes of each part. */
  private final List<char[][]> teeth = new ArrayList<>();

  final Range count;

  /**
   * Reads the rest of a {@code set} line, or of a {@code comb} line and then its teeth. Reports
   * each increase in its memory size to {@code grows}.
   */
  Inequality(Network network, boolean isComb, ProofReader in, IntConsumer grows) {
    this.network = network;
    moments = isComb ? in.index("the number of moments", 1, MOST_MOMENTS) : 1;
    handle = readNodes(in, new BitSet(), false);
    grows.accept(handle.length);
    if (isComb) {
      long least = moments;
      while (in.takesLine("tooth")) {
        char[][] tooth = readTooth(in);
        Arrays.stream(tooth).forEach(part -> grows.accept(SIZE_OF_A_PART + part.length));
        teeth.add(tooth);
        least += moments + 2L * longestGap(tooth);
      }
      in.require(teeth.size() % 2 == 1, "a comb needs an odd number of teeth");
      count = new Range(least, Range.UNLIMITED);
    } else {
      in.require(
          handle.length > 0 && handle.length <= network.finish,
          "a set needs some nodes, but not all");
      count = new Range(2, handle.length == 1 && handle[0] == network.finish ? 2 : Range.UNLIMITED);
    }
  }

  private char[][] readTooth(ProofReader in) {
    BitSet used = new BitSet();
    List<char[]> parts = new ArrayList<>();
    while (in.hasMore()) {
      char[] part = readNodes(in, used, true);
      in.require(part.length > 0, "a part of a tooth is empty");
      parts.add(part);
    }
    in.require(parts.size() >= 2, "a tooth needs two parts");
    in.require(used.cardinality() <= network.finish, "a tooth must leave out a node");
    return parts.toArray(new char[0][]);
  }

  /** Returns the nodes read up to the end of the line or, in a tooth, past the next slash. */
  private char[] readNodes(ProofReader in, BitSet used, boolean inTooth) {
    char[] nodes = new char[16];
    int size = 0;
    while (in.hasMore() && !(inTooth && in.takes("/"))) {
      int node = in.index("a node", 0, network.finish);
      in.require(!used.get(node), "a node is listed twice");
      used.set(node);
      nodes = size < nodes.length ? nodes : Arrays.copyOf(nodes, 2 * size);
      nodes[size++] = (char) node;
    }
    return Arrays.copyOf(nodes, size);
  }

  /** Returns whether this is a subtour cut, whose left-hand side is even for every walk. */
  boolean isSet() {
    return teeth.isEmpty();
  }

  /**
   * Subtracts {@code price} (the dual value) × coefficient from each edge's reduced cost. Only
   * edges at the nodes of the handle and teeth have a coefficient.
   */
  void charge(long price) {
    turn(handle, (1L << moments) - 1);
    for (char[][] tooth : teeth) {
      chargeTooth(tooth, price);
    }
    chargeOdd(handle, price);
    for (char[][] tooth : teeth) {
      for (char[] part : tooth) {
        chargeOdd(part, price);
      }
    }
  }

  private void chargeTooth(char[][] tooth, long price) {
    // Parts count from 1, and 0 is outside the tooth.
    int[] partOf = new int[network.finish + 1];
    long[] before = new long[tooth.length + 1];
    for (int part = 1; part <= tooth.length; part++) {
      for (int node : tooth[part - 1]) {
        partOf[node] = part;
      }
      before[part] = beforeGate(tooth, part);
    }
    for (int part = 1; part <= tooth.length; part++) {
      turn(tooth[part - 1], part == 1 ? 0 : before[part]);
      for (int node : tooth[part - 1]) {
        for (Edge edge : network.at.get(node)) {
          int other = partOf[edge.across(node)];
          if (other == 0) {
            edge.charge(price, longestGap(tooth));
          } else if (other < part) {
            long passing = before[other] ^ before[part];
            edge.charge(price, Long.bitCount(passing));
            edge.odd ^= passing;
          }
        }
      }
    }
  }

  /** Moves nodes to the other side of the handle at the moments in the bit mask {@code when}. */
  private void turn(char[] nodes, long when) {
    for (int node : nodes) {
      for (Edge edge : network.at.get(node)) {
        edge.odd ^= when;
      }
    }
  }

  private void chargeOdd(char[] nodes, long price) {
    for (int node : nodes) {
      for (Edge edge : network.at.get(node)) {
        edge.charge(price, Long.bitCount(edge.odd));
        edge.odd = 0;
      }
    }
  }

  /** Returns a bit mask of the moments at which the tooth's gate has passed {@code part}. */
  private long beforeGate(char[][] tooth, int part) {
    return (1L << moments) - (1L << ceilDiv((part - 1) * moments, tooth.length - 1));
  }

  /** Returns the most moments that the tooth's gate stays between the same two parts. */
  private int longestGap(char[][] tooth) {
    return ceilDiv(moments, tooth.length - 1);
  }

  private static int ceilDiv(int a, int b) {
    return (a + b - 1) / b;
  }
}

package solve.juggernaut.tour;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Inputs for the parts of the tour search. */
final class Distances {
  private Distances() {}

  static int[][] inThePlane(int stops, Random random) {
    int[] x = random.ints(stops, 0, 1000).toArray();
    int[] y = random.ints(stops, 0, 1000).toArray();
    int[][] distance = new int[stops][stops];
    for (int u = 0; u < stops; u++) {
      for (int v = 0; v < stops; v++) {
        distance[u][v] = Math.abs(x[u] - x[v]) + Math.abs(y[u] - y[v]);
      }
    }
    return distance;
  }

  static int[] shuffled(int stops, Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, stops).boxed().toList());
    Collections.shuffle(order, random);
    return order.stream().mapToInt(stop -> stop).toArray();
  }

  /** Adds {@code amount} to each edge of the ring through these stops. */
  static void addRing(double[] amounts, double amount, int... ring) {
    for (int at = 0; at < ring.length; at++) {
      amounts[Edges.between(ring[at], ring[(at + 1) % ring.length])] += amount;
    }
  }

  static Support support(int stops, double[] amounts) {
    return new Support(
        new Edges(new int[stops][stops]), IntStream.range(0, amounts.length).toArray(), amounts);
  }
}

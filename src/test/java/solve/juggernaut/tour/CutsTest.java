package solve.juggernaut.tour;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CutsTest {
  private static final int STOPS = 9;
  private static final int EDGES = STOPS * (STOPS - 1) / 2;

  private static BitSet set(long bits) {
    return BitSet.valueOf(new long[] {bits});
  }

  /** A blend of ways to cover the stops with one ring or two. */
  private static double[] blend(Random random) {
    double[] amounts = new double[EDGES];
    int[] order = Distances.shuffled(STOPS, random);
    int parts = 1 + random.nextInt(4);
    for (int part = 0; part < parts; part++) {
      int split = random.nextInt(3) == 0 ? STOPS : 3 + random.nextInt(4);
      Distances.addRing(amounts, 1.0 / parts, Arrays.copyOf(order, split));
      Distances.addRing(amounts, 1.0 / parts, Arrays.copyOfRange(order, split, STOPS));
      for (int swaps = random.nextInt(3); swaps > 0; swaps--) {
        int a = random.nextInt(STOPS);
        int b = random.nextInt(STOPS);
        int held = order[a];
        order[a] = order[b];
        order[b] = held;
      }
    }
    return amounts;
  }

  private static double border(Support support, int set) {
    return IntStream.range(0, support.size)
        .filter(at -> (set >> support.low[at] & 1) != (set >> support.high[at] & 1))
        .mapToDouble(at -> support.amount[at])
        .sum();
  }

  @Test
  void subtoursFindTheLightestBorderOfAllSets() {
    Random random = new Random(1);
    for (int run = 0; run < 300; run++) {
      double[] amounts = blend(random);
      Support support = Distances.support(STOPS, amounts);
      double lightest =
          IntStream.range(1, 1 << STOPS - 1)
              .mapToDouble(set -> border(support, set))
              .min()
              .orElseThrow();
      Set<Cut> found = new HashSet<>();
      Subtours.find(support, found);
      assertEquals(lightest < 1.99, !found.isEmpty(), () -> Arrays.toString(amounts));
      assertTrue(
          found.stream().allMatch(cut -> cut.violation(support) > 1e-4),
          () -> Arrays.toString(amounts));
    }
  }

  /** Here no edge is whole, so only the order of the merges can find the border. */
  @Test
  void subtoursFindALightBorderAmongFractionalEdges() {
    Random random = new Random(3);
    int side = 7;
    int stops = 2 * side;
    for (int run = 0; run < 50; run++) {
      int[] hidden = Distances.shuffled(stops, random);
      double[] amounts = new double[stops * (stops - 1) / 2];
      for (int part = 0; part < 10; part++) {
        int[] mixed = Distances.shuffled(side, random);
        Distances.addRing(amounts, 0.03, Arrays.stream(mixed).map(at -> hidden[at]).toArray());
        Distances.addRing(
            amounts, 0.03, Arrays.stream(mixed).map(at -> hidden[at + side]).toArray());
        Distances.addRing(
            amounts,
            0.07,
            IntStream.range(0, stops)
                .map(at -> hidden[mixed[at % side] + at / side * side])
                .toArray());
      }
      BitSet half = new BitSet();
      Arrays.stream(hidden, 0, side).forEach(half::set);
      Set<Cut> found = new HashSet<>();
      Subtours.find(Distances.support(stops, amounts), found);
      assertEquals(Set.of(new Cut(half, new int[0], stops)), found, () -> Arrays.toString(amounts));
    }
  }

  @Test
  void aBlossomCutsOffTwoHalfTrianglesJoinedByThreeEdges() {
    double[] amounts = new double[15];
    Distances.addRing(amounts, 0.5, 0, 1, 2);
    Distances.addRing(amounts, 0.5, 3, 4, 5);
    int[] teeth = {Edges.between(0, 3), Edges.between(1, 4), Edges.between(2, 5)};
    Arrays.stream(teeth).forEach(tooth -> amounts[tooth] = 1);
    Set<Cut> found = new HashSet<>();
    Blossoms.find(Distances.support(6, amounts), found);
    assertEquals(Set.of(new Cut(set(0b111), teeth, 6)), found);
    assertEquals(0.5, found.iterator().next().violation(Distances.support(6, amounts)), 1e-9);
  }

  @Test
  void aBlossomMayHaveAToothOfOnlyOneHalf() {
    double[] amounts = new double[21];
    int[][] edges = {{0, 1, 6}, {1, 2, 4}, {0, 2, 4}, {0, 3, 10}, {1, 4, 10}, {2, 5, 3}, {2, 6, 1}};
    Arrays.stream(edges).forEach(edge -> amounts[Edges.between(edge[0], edge[1])] = edge[2] / 10.0);
    Set<Cut> found = new HashSet<>();
    Blossoms.find(Distances.support(7, amounts), found);
    int[] teeth = {Edges.between(0, 3), Edges.between(1, 4), Edges.between(2, 5)};
    assertTrue(found.contains(new Cut(set(0b111), teeth, 7)));
  }

  @Test
  void everyCutIsKeptByRealTours() {
    Random random = new Random(2);
    for (int run = 0; run < 600; run++) {
      double[] amounts = blend(random);
      Set<Cut> found = new HashSet<>();
      Blossoms.find(Distances.support(STOPS, amounts), found);
      assertEquals(Set.of(), found, "whole rings cross every border an even number of times");
      Subtours.find(Distances.support(STOPS, amounts), found);
      found.add(new Cut(set(0b111 + (random.nextInt(8) << 6)), new int[] {3, 7, 12}, STOPS));
      for (Cut cut : found) {
        double[] tour = new double[EDGES];
        Distances.addRing(tour, 1, Distances.shuffled(STOPS, random));
        double used = Arrays.stream(cut.edges()).mapToDouble(edge -> tour[edge]).sum();
        assertTrue(used <= cut.limit, () -> Arrays.toString(tour));
        assertEquals(used - cut.limit, cut.violation(Distances.support(STOPS, tour)), 1e-9);
      }
    }
  }

  @Test
  void bothSidesOfABorderMakeTheSameSmallCut() {
    int[] none = {};
    assertEquals(new Cut(set(0b000111), none, 6), new Cut(set(0b111000), none, 6));
    assertArrayEquals(new int[] {0}, new Cut(set(0b111100), none, 6).edges());
    assertArrayEquals(new int[] {0}, new Cut(set(0b000011), none, 6).edges());
    assertNotEquals(new Cut(set(0b11), none, 6), new Cut(set(0b110), none, 6));
    assertNotEquals(new Cut(set(0b11), none, 6), new Cut(set(0b11), new int[] {1}, 6));
  }
}

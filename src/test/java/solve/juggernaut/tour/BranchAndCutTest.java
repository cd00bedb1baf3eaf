package solve.juggernaut.tour;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import solve.Effort;

/** Small fields seldom need a branch, so these distances are built to need many. */
class BranchAndCutTest {
  /** Triangles of middling edges, with a few short edges and many long ones between them. */
  private static int[][] awkward(int stops, Random random) {
    int[][] distance = new int[stops][stops];
    int spread = 1 + random.nextInt(20);
    for (int v = 0; v < stops; v++) {
      for (int u = 0; u < v; u++) {
        boolean sameTriangle = u / 3 == v / 3;
        distance[u][v] =
            random.nextInt(spread) + (sameTriangle ? 20 : random.nextInt(5) == 0 ? 0 : 40);
        distance[v][u] = distance[u][v];
      }
    }
    return distance;
  }

  private static int shortestTour(int[][] distance) {
    int stops = distance.length;
    int[][] best = new int[1 << stops][stops];
    Arrays.stream(best).forEach(row -> Arrays.fill(row, 1 << 29));
    best[1][0] = 0;
    for (int set = 1; set < 1 << stops; set += 2) {
      for (int last = 0; last < stops; last++) {
        for (int next = 1; next < stops && best[set][last] < 1 << 29; next++) {
          if ((set >> next & 1) == 0) {
            best[set | 1 << next][next] =
                Math.min(best[set | 1 << next][next], best[set][last] + distance[last][next]);
          }
        }
      }
    }
    int shortest = Integer.MAX_VALUE;
    for (int last = 1; last < stops; last++) {
      shortest = Math.min(shortest, best[(1 << stops) - 1][last] + distance[last][0]);
    }
    return shortest;
  }

  @Test
  void findsTheShortestTourByItsBoundAlone() {
    Random random = new Random(1);
    for (int run = 0; run < Effort.runs(1000); run++) {
      int[][] distance = awkward(9 + run % 5, random);
      int expected = shortestTour(distance);
      BranchAndCut search = new BranchAndCut(distance, false, (best, bound) -> bound <= expected);
      assertEquals(
          expected, Tour.length(search.tour(), distance), () -> Arrays.deepToString(distance));
      assertEquals(expected, search.lowerBound(), () -> Arrays.deepToString(distance));
    }
  }

  /**
   * Weak cuts, bounds or branching leave the answer right, and show only as more work. The budgets
   * are counts of linear programs, about a tenth above what is needed now.
   */
  @ParameterizedTest
  @CsvSource({
    "60, 11, true, 37",
    "60, 11, false, 65",
    "60, 22, true, 36",
    "60, 22, false, 36",
    "60, 17, true, 29",
    "60, 17, false, 48"
  })
  void provesItWithinABudgetOfSteps(int stops, int seed, boolean useLocalSearch, int budget) {
    int[][] distance = Distances.inThePlane(stops, new Random(seed));
    int[] steps = {0};
    BranchAndCut search =
        new BranchAndCut(distance, useLocalSearch, (best, bound) -> ++steps[0] <= budget);
    assertEquals(Tour.length(search.tour(), distance), search.lowerBound(), "no proof yet");
  }

  @Test
  void doesNoMoreOnceTheMonitorSaysStop() {
    int[] asked = {0};
    new BranchAndCut(
        Distances.inThePlane(60, new Random(11)), true, (best, bound) -> ++asked[0] < 2);
    assertEquals(2, asked[0]);
  }
}

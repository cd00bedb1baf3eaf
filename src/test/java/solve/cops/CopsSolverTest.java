package solve.cops;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Effort;

class CopsSolverTest {
  private static Outcome solve(boolean[][] a) {
    return CopsSolver.solve(CityMap.of(a.length, a));
  }

  @Test
  void workedExamples() {
    assertEquals(
        new Outcome.Capture(1, new Chase(List.of(2, 1), List.of(0, 1))), solve(Maps.path(5)));
    assertEquals(
        new Outcome.Capture(2, new Chase(List.of(0, 0, 1), List.of(2, 1))), solve(Maps.cycle(4)));
    assertEquals(new Outcome.Capture(0, new Chase(List.of(0), List.of(0))), solve(Maps.path(1)));
    for (int n : new int[] {63, 64, 65}) {
      assertEquals(
          (n - 1) / 2, CopsSolver.bestStart(CityMap.of(n, Maps.path(n)), Rules.ROBBER_MAY_WAIT));
    }
    assertEquals(-1, solve(Maps.cycle(5)).start());
    assertEquals(-1, solve(new boolean[2][2]).start());
  }

  @ParameterizedTest
  @EnumSource
  void agreesWithTheLiteralGameOnRandomMapsOfSeveralWords(Rules rules) {
    Random random = new Random(1);
    for (int run = 0; run < Effort.runs(400); run++) {
      boolean[][] a =
          Maps.random(run % 20 == 0 ? 60 + random.nextInt(80) : 7 + random.nextInt(12), random);
      CityMap map = CityMap.of(a.length, a);
      boolean mayWait = rules == Rules.ROBBER_MAY_WAIT;
      LiteralGame game = new LiteralGame(a, mayWait);
      Outcome outcome = CopsSolver.solve(map, rules);
      assertEquals(game.start(), outcome.start(), () -> Maps.text(a));
      assertEquals(game.start(), CopsSolver.bestStart(map, rules), () -> Maps.text(a));
      if (outcome instanceof Outcome.Capture capture) {
        assertEquals(game.movesFrom(game.start()), capture.moves(), () -> Maps.text(a));
        assertEquals(capture.moves() + 1, capture.chase().cop().size(), () -> Maps.text(a));
      }
      assertLastsLongest(a, mayWait, game, CopsSolver.longestLastingRobber(map, rules));
    }
  }

  @Test
  void agreesWithTheLiteralGameOnMapsLargeEnoughToBeRenumbered() {
    Random random = new Random(2);
    int n = 520;
    int[] parent = IntStream.range(0, n).map(v -> random.nextInt(Math.max(1, v))).toArray();
    int[] blown = IntStream.range(0, n).map(v -> v < 80 ? 79 - v : random.nextInt(80)).toArray();
    List<boolean[][]> maps =
        List.of(
            Maps.where(n, (u, v) -> parent[v] == u),
            Maps.where(n, (u, v) -> parent[v] == u || parent[parent[v]] == u),
            Maps.where(n, (u, v) -> v != 77 && (parent[v] == u || random.nextInt(2000) == 0)),
            Maps.where(n, (u, v) -> v - u <= 90),
            Maps.where(n, (u, v) -> v < 200 || parent[v] == u),
            Maps.where(n, (u, v) -> blown[u] == blown[v] || Math.abs(blown[u] - blown[v]) == 1),
            Maps.where(
                n, (u, v) -> blown[u] == blown[v] || Math.abs(blown[u] - blown[v]) % 78 == 1));
    for (boolean[][] a : Effort.isFull() ? maps : List.of(maps.get(1), maps.get(2), maps.get(5))) {
      LiteralGame game = new LiteralGame(a, false);
      assertEquals(game.start(), solve(a).start(), () -> Maps.text(a));
      Robber best = CopsSolver.longestLastingRobber(CityMap.of(n, a), Rules.ROBBER_MUST_MOVE);
      assertLastsLongest(a, false, game, best);
    }
  }

  @Test
  void aCornerWithNoAlleyIsASafePlaceOnADenseMap() {
    for (int lonely : new int[] {0, 70, 129}) {
      assertEquals(-1, solve(Maps.where(130, (u, v) -> u != lonely && v != lonely)).start());
    }
  }

  private static void assertLastsLongest(
      boolean[][] a, boolean mayWait, LiteralGame game, Robber best) {
    for (int from = 0; from < a.length; from++) {
      List<Integer> steps = Maps.steps(a, from, mayWait);
      for (int cop = 0; cop < a.length && !steps.isEmpty(); cop++) {
        int longest = 0;
        for (int to : steps) {
          longest = Math.max(longest, game.moves(cop, to));
        }
        assertTrue(steps.contains(best.move(cop, from)), () -> Maps.text(a));
        assertEquals(longest, game.moves(cop, best.move(cop, from)), () -> Maps.text(a));
      }
      assertEquals(game.movesFrom(from), game.moves(from, best.start(from)), () -> Maps.text(a));
    }
  }

  @Test
  void mapsRefuseWhatIsNoGraph() {
    boolean[][] oneWay = {{false, true}, {false, false}};
    assertThrows(IllegalArgumentException.class, () -> CityMap.of(2, oneWay));
    assertThrows(IllegalArgumentException.class, () -> CityMap.of(1, new boolean[][] {{true}}));
    assertThrows(IllegalArgumentException.class, () -> CityMap.of(3, new boolean[2][3]));
    assertThrows(IllegalArgumentException.class, () -> CityMap.of(3, new boolean[3][2]));
    assertThrows(IllegalArgumentException.class, () -> new CityMap.Builder(0));
    assertThrows(IllegalArgumentException.class, () -> new CityMap.Builder(5001));
    for (int[] alley : new int[][] {{0, 2}, {2, 0}, {-1, 0}, {0, -1}}) {
      assertThrows(
          IllegalArgumentException.class,
          () -> new CityMap.Builder(2).addAlley(alley[0], alley[1]));
    }
  }

  @Test
  void noMoveIsOfferedAgainstARobberWithNoAlley() {
    Analysis analysis =
        CopsSolver.analyse(CityMap.of(2, new boolean[2][2]), Rules.ROBBER_MUST_MOVE);
    assertThrows(IllegalStateException.class, () -> analysis.copMove(0, 1));
  }
}

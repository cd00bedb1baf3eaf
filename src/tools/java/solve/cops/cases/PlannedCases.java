package solve.cops.cases;

import static solve.cops.cases.MapShape.CROWDED_RING;
import static solve.cops.cases.MapShape.CYCLE;
import static solve.cops.cases.MapShape.DENSE;
import static solve.cops.cases.MapShape.LASSO;
import static solve.cops.cases.MapShape.LOLLIPOP;
import static solve.cops.cases.MapShape.LONG_CHASE;
import static solve.cops.cases.MapShape.NEAR_MISS;
import static solve.cops.cases.MapShape.PATH;
import static solve.cops.cases.MapShape.SLOWEST;
import static solve.cops.cases.MapShape.STAR;
import static solve.cops.cases.MapShape.TREE;
import static solve.cops.cases.MapShape.WHEEL;
import static solve.cops.cases.MapShape.WINNABLE;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import solve.cops.CityMap;
import solve.cops.io.CopsLimits;
import solve.cops.io.Graph6Reader;
import solve.view.Words;

/** The cases that the suite has whatever they catch: the ends of each size, and known traps. */
final class PlannedCases {
  private static final String ONE_TRAP = "03 13 04 24 15 25 35 06 16 26 46";
  private static final int TRAP_CORNERS = 7;

  private final List<Candidate> cases = new ArrayList<>();

  private PlannedCases() {}

  /** Each subtask has both ends of its sizes. The manual shows the first nine. */
  static List<Candidate> cases() {
    PlannedCases suite = new PlannedCases();
    suite.ordered(2, PATH);
    suite.ordered(3, PATH, STAR, CYCLE);
    suite.grids(2, 2);
    suite.ordered(4, PATH, WHEEL);
    suite.ordered(5, CYCLE);
    suite.grids(2, 3);
    suite.ordered(6, CYCLE);
    suite.bothWays(6, WHEEL, LASSO);
    for (int trap = 0; trap < TRAP_CORNERS; trap++) {
      suite.oneTrap(TRAP_CORNERS, trap);
    }
    suite.add("cube", MapShape.joined(8, (u, v) -> Integer.bitCount(u ^ v) == 1));
    suite.grids(3, 3);
    suite.bothWays(9, SLOWEST);
    for (int corners = 6; corners <= 14; corners++) {
      suite.shuffled(corners, WINNABLE, NEAR_MISS, corners % 2 == 0 ? TREE : LONG_CHASE);
    }
    suite.grids(3, 4);
    suite.grids(4, 4);
    // Just past the bits of a short, an int and a long.
    for (int corners : new int[] {17, 33, 65}) {
      suite.shuffled(corners, TREE, WINNABLE, NEAR_MISS);
    }
    suite.grids(5, 7);
    suite.grids(9, 9);
    suite.grids(2, 50);
    suite.grids(10, 10);
    suite.atTheLimit(MapSubtask.SMALL_CORNERS);
    suite.shuffled(MapSubtask.SMALL_CORNERS + 1, WINNABLE, NEAR_MISS);
    // A byte that counts a corner's alleys comes round to 0 and to 1.
    suite.ordered(257, STAR, DENSE);
    suite.ordered(258, STAR);
    suite.add("crowded-hub-300", ringAtACrowdedHub());
    suite.grids(2, 250);
    suite.grids(20, 25);
    suite.atTheLimit(CopsLimits.JUDGE_MAX_CORNERS);
    suite.add("clique-500", MapShape.joined(CopsLimits.JUDGE_MAX_CORNERS, (u, v) -> true));
    suite.drawnByHand();
    suite.againstCountsAndSweeps();
    return suite.cases;
  }

  private void drawnByHand() {
    drawn("robber-forced-onto-cop", "CF");
    drawn("square-robber-cannot-wait", "Cl");
    drawn("square-with-a-tail", "Dl_");
    drawn("step-aside", "FdYgo");
    drawn("long-chase", "GEhuTW");
    drawn("step-away", "Na{T?ICA_WQG__kCAEO");
  }

  private void drawn(String name, String graph6) {
    CityMap map = Graph6Reader.smallGraph(graph6, 0);
    add(name, map);
    if (map.corners() > 4) {
      cases.add(new Candidate(name + "-mirrored", Maps.mirrored(map), "mirrored"));
    }
  }

  /** A sweep in place is quick if the numbers follow the chase, so these do not. */
  private void againstCountsAndSweeps() {
    ordered(6, MapShape.BLOWN_UP);
    shuffled(100, MapShape.BLOWN_UP, SLOWEST, LOLLIPOP);
    shuffled(500, MapShape.BLOWN_UP, SLOWEST);
    add("slowest-100-mirrored", Maps.mirrored(SLOWEST.map(100, new Random(0))));
    add("slowest-500-mirrored", Maps.mirrored(SLOWEST.map(500, new Random(0))));
    CityMap core = SLOWEST.map(170, new Random(0));
    CityMap crowded =
        Candidates.crowded(core, 500, Candidates.Crowd.CLIQUE, 0, 1, 2, 3, 4, 5, 6, 7);
    add("slow-crowds-500-shuffled", Candidates.shuffled(crowded, new Random(0)));
    // These robbers also stand where the best one never would.
    cases.add(new Candidate("grid-7x8-wandering", Maps.grid(56, 8), "1"));
    cases.add(new Candidate("tree-60-wandering", TREE.make(60, new Random(0)).map(), "1"));
    cases.add(new Candidate("winnable-90-wandering", WINNABLE.make(90, new Random(0)).map(), "1"));
  }

  /**
   * A subtask's largest maps: the most alleys on a corner, the longest chases, the longest and the
   * shortest escape, and the first and the last corner as hub, as trap and on the robber's ring.
   */
  private void atTheLimit(int corners) {
    bothWays(corners, STAR, LASSO);
    ordered(corners, PATH, WHEEL);
    // The larger one is for sweeps: a tail of a third gives the most rounds times alleys.
    int tail = corners / (corners > MapSubtask.SMALL_CORNERS ? 3 : 2);
    add("lollipop-" + corners, MapShape.joined(corners, (u, v) -> v == u + 1 || u >= tail));
    ordered(corners, SLOWEST);
    add(
        "path-" + corners + "-ends-inside",
        Maps.renamed(
            PATH.map(corners, new Random(corners)), corners, v -> (v + corners / 2) % corners));
    add(
        "two-hubs-" + corners,
        MapShape.joined(corners, (u, v) -> v == corners - 1 - u % 2 || u == corners - 2));
    add(
        "ring-at-a-hub-" + corners,
        MapShape.joined(
            corners,
            (u, v) ->
                u == 0 ? v <= corners - 4 || v == corners - 1 : u >= corners - 4 && v == u + 1));
    oneTrap(corners, 0);
    oneTrap(corners, corners - 1);
    shuffled(corners, TREE, CYCLE, WINNABLE, NEAR_MISS, DENSE, CROWDED_RING);
  }

  /** He escapes round a ring, past a corner with 257 alleys; the rest is a tail. */
  private static CityMap ringAtACrowdedHub() {
    CityMap.Builder map = new CityMap.Builder(300).addAlley(0, 4);
    for (int corner = 1; corner < 300; corner++) {
      map.addAlley(corner, corner < 5 || corner > 259 ? corner - 1 : 0);
    }
    return map.build();
  }

  /**
   * As it is built, only a cop on 6 traps a robber on 4, and further corners are a tail on 6. The
   * numbers are then turned round until 6 has become {@code trap}.
   */
  private void oneTrap(int corners, int trap) {
    add(
        "trap-on-" + trap + "-of-" + corners,
        Maps.renamed(
            MapShape.joined(
                corners, (u, v) -> v < TRAP_CORNERS ? ONE_TRAP.contains("" + u + v) : v == u + 1),
            corners,
            corner -> Math.floorMod(corner + trap - (TRAP_CORNERS - 1), corners)));
  }

  /** Of equal moves, the robber takes the opposite ones on the second grid. */
  private void grids(int rows, int columns) {
    add("grid-" + rows + "x" + columns, Maps.grid(rows * columns, columns));
    if (rows != columns) {
      cases.add(
          new Candidate(
              "grid-" + columns + "x" + rows, Maps.grid(rows * columns, rows), "mirrored"));
    }
  }

  /** The last corner matters. */
  private void ordered(int corners, MapShape... shapes) {
    for (MapShape shape : shapes) {
      add(name(shape, corners), shape.map(corners, new Random(corners)));
    }
  }

  /** The last corner matters, and then the first. */
  private void bothWays(int corners, MapShape... shapes) {
    ordered(corners, shapes);
    for (MapShape shape : shapes) {
      add(
          name(shape, corners) + "-mirrored",
          Maps.mirrored(shape.map(corners, new Random(corners))));
    }
  }

  private void shuffled(int corners, MapShape... shapes) {
    for (MapShape shape : shapes) {
      String name = name(shape, corners) + "-shuffled";
      add(name, shape.make(corners, new Random(name.hashCode())).map());
    }
  }

  private void add(String name, CityMap map) {
    cases.add(new Candidate(name, map, "best"));
  }

  private static String name(MapShape shape, int corners) {
    return Words.dashed(shape) + "-" + corners;
  }
}

package solve.cops.cases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import solve.cops.CityMap;
import solve.cops.CopsSolver;
import solve.cops.Outcome;
import solve.cops.io.CopsInput;

/** The kinds of connected map that {@code solve gen} makes. "Winnable" means that the cop wins. */
public enum MapShape {
  /** A random tree, as in the contest's first subtask. */
  TREE,
  /** A grid, as in the second subtask. The cop wins only because the robber must move. */
  GRID,
  /** A cycle, on which the robber escapes if it has 5 or more vertices. */
  CYCLE,
  /** A winnable map with most of the possible edges. */
  DENSE,
  /** A winnable map with few edges and many 4-cycles, so that the cop must often wait. */
  WINNABLE,
  /** A map that differs from a winnable one by one edge or one short cycle. */
  NEAR_MISS,
  /** A small core that is slow to win, with a long path attached. */
  LONG_CHASE,
  /** A tree with random edges added. */
  RANDOM,
  /** The tree with the longest chase. */
  PATH,
  /** The tree with one vertex adjacent to all the others. */
  STAR,
  /** A cycle and a hub, without which the cop would lose. */
  WHEEL,
  /** A 5-cycle, to which the robber escapes down a long path. */
  LASSO,
  /** A 5-cycle of independent sets, each joined to the next: dense, yet the robber escapes. */
  CROWDED_RING,
  /** A clique with a path attached, which has both a long chase and many edges. */
  LOLLIPOP,
  /** A map on which, for N of 9 or more, the cop needs N - 3 moves even from the best start. */
  SLOWEST,
  /** Three joined cliques and an ear on each pair: the cop must close very many escapes. */
  BLOWN_UP,
  /** A small map, winnable or not, with very many copies of a few vertices. */
  TWINS,
  /** A star whose hub lies on a 5-cycle, round which the robber escapes. */
  RING_AT_A_HUB;

  /**
   * The edges, as digit pairs, of the 8-vertex core that is slowest to win with a path attached to
   * vertex 2. The path starts at vertex 8.
   */
  private static final String SLOW_CORE = "03 13 04 24 15 25 35 06 16 46 07 27 47 57 28";

  private static final int SHORTEST_SAFE_RING = 5;
  private static final int CORE_CORNERS = 12;
  private static final int TRIES = 30;

  /** Returns the least size, not below {@code corners}, at which this shape can be made exactly. */
  public int sizeFor(int corners) {
    return this == GRID && Maps.gridWidths(corners).length == 0 ? sizeFor(corners + 1) : corners;
  }

  /** Returns a grader file of this shape. Its robber is random one time in four, else optimal. */
  public CopsInput make(int corners, Random random) {
    List<Integer> label = new ArrayList<>(IntStream.range(0, corners).boxed().toList());
    if (this != GRID) { // The contest numbers its grids row by row, and solutions rely on it.
      Collections.shuffle(label, random);
    }
    CityMap map = Maps.renamed(map(corners, random), corners, label::get);
    return random.nextInt(4) == 0
        ? GraderFiles.withRandomRobber(map, random.nextInt())
        : GraderFiles.withBestRobber(map);
  }

  /** Returns a map of this shape, unshuffled: its special part has the highest vertex numbers. */
  CityMap map(int corners, Random random) {
    int ringStart = Math.max(0, corners - SHORTEST_SAFE_RING);
    return switch (this) {
      case TREE -> tree(corners, random).build();
      case GRID -> grid(corners, random);
      case CYCLE ->
          tail(new CityMap.Builder(corners), 0, 1, corners).addAlley(0, corners - 1).build();
      case DENSE ->
          winnable(corners, corners, 1 - random.nextDouble() / Math.sqrt(corners), random).build();
      case WINNABLE -> winnable(corners, corners, 0.6, random).build();
      case NEAR_MISS -> nearMiss(corners, random);
      case LONG_CHASE -> longChase(corners, random);
      case RANDOM -> randomMap(corners, random);
      case PATH -> joined(corners, (u, v) -> v == u + 1);
      case STAR -> joined(corners, (u, v) -> v == corners - 1);
      case WHEEL ->
          joined(corners, (u, v) -> v == u + 1 || v == corners - 1 || (u == 0 && v == corners - 2));
      case LASSO -> joined(corners, (u, v) -> v == u + 1 || (u == ringStart && v == corners - 1));
      case CROWDED_RING -> joined(corners, (u, v) -> (v - u) % 5 == 1 || (v - u) % 5 == 4);
      case SLOWEST ->
          joined(
              corners,
              (u, v) -> (v > 8 || corners <= 8) ? v == u + 1 : SLOW_CORE.contains("" + u + v));
      case LOLLIPOP -> joined(corners, (u, v) -> v == u + 1 || u >= corners / 2);
      case BLOWN_UP -> joined(corners, (u, v) -> v < 3 ? corners < 6 : u >= 3 || u != v % 3);
      case TWINS -> twins(corners, random);
      case RING_AT_A_HUB ->
          joined(
              corners,
              (u, v) ->
                  v == corners - 1 ? u <= ringStart || u == v - 1 : u >= ringStart && v == u + 1);
    };
  }

  /** Returns the map of the pairs that pass {@code hasAlley}, tested once, lower vertex first. */
  static CityMap joined(int corners, BiPredicate<Integer, Integer> hasAlley) {
    CityMap.Builder map = new CityMap.Builder(corners);
    for (int v = 1; v < corners; v++) {
      for (int u = 0; u < v; u++) {
        if (hasAlley.test(u, v)) {
          map.addAlley(u, v);
        }
      }
    }
    return map.build();
  }

  private static CityMap.Builder tree(int corners, Random random) {
    CityMap.Builder map = new CityMap.Builder(corners);
    int reach = 1 + random.nextInt(corners);
    for (int v = 1; v < corners; v++) {
      map.addAlley(v, v - 1 - random.nextInt(Math.min(v, reach)));
    }
    return map;
  }

  /** Returns a full grid of random width if the size allows, or else one with a short last row. */
  private static CityMap grid(int corners, Random random) {
    int[] widths = Maps.gridWidths(corners);
    return Maps.grid(
        corners,
        widths.length > 0
            ? widths[random.nextInt(widths.length)]
            : Math.max(2, (int) Math.sqrt(corners)));
  }

  /** Hangs a path of the corners {@code [first, end)} on {@code anchor}. */
  private static CityMap.Builder tail(CityMap.Builder map, int anchor, int first, int end) {
    for (int v = first; v < end; v++) {
      map.addAlley(v == first ? anchor : v - 1, v);
    }
    return map;
  }

  /**
   * Builds a map on the first {@code used} vertices on which the cop wins if the robber must move.
   * Each vertex takes its neighbours from those of an earlier one, its cover, so a cop on the cover
   * traps him there. Only the first few are also joined to their covers, so the map need not be
   * dismantlable.
   */
  private static CityMap.Builder winnable(int corners, int used, double density, Random random) {
    CityMap.Builder map = new CityMap.Builder(corners);
    int early = 2 + random.nextInt(used);
    for (int v = 1; v < used; v++) {
      int cover = v - 1 - random.nextInt(Math.min(v, 6));
      boolean joined = false;
      for (int u = 0; u < v; u++) {
        if (map.hasAlley(cover, u) && (!joined || random.nextDouble() < density)) {
          map.addAlley(u, v);
          joined = true;
        }
      }
      if (v < early) {
        map.addAlley(cover, v);
      }
    }
    return map;
  }

  private static CityMap nearMiss(int corners, Random random) {
    for (int tries = 0; tries < TRIES && corners <= TRIES; tries++) {
      CityMap map = winnable(corners, corners, 0.7, random).build();
      int u = random.nextInt(corners - 1);
      CityMap changed = Maps.toggled(map, u, u + 1 + random.nextInt(corners - 1 - u));
      if (changed.isConnected()
          && (corners < SHORTEST_SAFE_RING || CopsSolver.solve(changed).start() < 0)) {
        return changed;
      }
    }
    int ringStart = Math.max(1, corners - SHORTEST_SAFE_RING + 1);
    int anchor = random.nextInt(ringStart);
    CityMap.Builder map = winnable(corners, ringStart, 0.9, random);
    return tail(map, anchor, ringStart, corners).addAlley(anchor, corners - 1).build();
  }

  private static CityMap longChase(int corners, Random random) {
    int core = Math.min(corners, CORE_CORNERS);
    long bestSeed = 0;
    int mostMoves = -1;
    for (int tries = 0; tries < TRIES; tries++) {
      long seed = random.nextLong();
      Outcome outcome = CopsSolver.solve(winnable(core, core, 0.7, new Random(seed)).build());
      if (outcome instanceof Outcome.Capture capture && capture.moves() > mostMoves) {
        mostMoves = capture.moves();
        bestSeed = seed;
      }
    }
    return tail(winnable(corners, core, 0.7, new Random(bestSeed)), core - 1, core, corners)
        .build();
  }

  private static CityMap twins(int corners, Random random) {
    int size = Math.min(corners, CORE_CORNERS);
    CityMap core = (random.nextBoolean() ? WINNABLE : NEAR_MISS).map(size, random);
    int[] copied = random.ints(1 + random.nextInt(3), 0, size).toArray();
    IntUnaryOperator original = v -> v < size ? v : copied[v % copied.length];
    return joined(corners, (u, v) -> core.hasAlley(original.applyAsInt(u), original.applyAsInt(v)));
  }

  private static CityMap randomMap(int corners, Random random) {
    CityMap tree = tree(corners, random).build();
    double density = random.nextDouble() * random.nextDouble();
    return joined(corners, (u, v) -> random.nextDouble() < density || tree.hasAlley(u, v));
  }
}

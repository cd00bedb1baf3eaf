package solve.cops.cases;

import java.util.BitSet;
import java.util.stream.IntStream;
import solve.cops.CityMap;
import solve.cops.Cop;
import solve.cops.CopStrategy;
import solve.cops.CopsSolver;
import solve.cops.Rules;

/** Chases perfectly, but decides who wins by a test that is not valid. */
final class GuessingCop implements Cop {
  enum Guess implements Catalogue.Kind {
    ALWAYS_WINS,
    DISMANTLABLE_OR_A_GRID,
    DISMANTLABLE_OR_BIPARTITE,
    /** Removes a corner whose neighbours another one covers, in k passes. */
    STRIPS_COVERED_CORNERS,
    STRIPS_CORNERS_OF_FEW_ALLEYS,
    ANY_TRAP_WINS,
    EVERY_ALLEY_ON_A_SHORT_RING,
    /** A search forward, which stores "lost" for a position while it is still being tried. */
    REMEMBERS_UNFINISHED_POSITIONS,
    /** The same, but only a win is kept from one start of his to the next. */
    FORGETS_LOSSES_BETWEEN_STARTS;

    @Override
    public Cop cop(int k) {
      return new GuessingCop(this, k);
    }
  }

  private final Guess guess;
  private final int k;
  private final Cop chase = new CopStrategy();
  private final BitSet tried = new BitSet();
  private final BitSet won = new BitSet();
  private CityMap map;

  private GuessingCop(Guess guess, int k) {
    this.guess = guess;
    this.k = k;
  }

  @Override
  public int start(int n, boolean[][] a) {
    map = CityMap.of(n, a);
    return believesInAWin() ? Math.max(0, chase.start(n, a)) : -1;
  }

  @Override
  public int nextMove(int robber) {
    return chase.nextMove(robber);
  }

  private boolean believesInAWin() {
    BitSet all = new BitSet();
    all.set(0, map.corners());
    return switch (guess) {
      case ALWAYS_WINS -> true;
      case DISMANTLABLE_OR_A_GRID -> isDismantlable() || MapSubtask.GRIDS.fits(map);
      case DISMANTLABLE_OR_BIPARTITE -> isDismantlable() || isBipartite();
      case STRIPS_COVERED_CORNERS -> stripsAll(all, k, map.corners());
      case STRIPS_CORNERS_OF_FEW_ALLEYS -> stripsAll(all, map.corners(), k);
      case ANY_TRAP_WINS -> all.stream().anyMatch(v -> isCovered(v, all, map.corners()));
      case EVERY_ALLEY_ON_A_SHORT_RING -> all.stream().allMatch(this::hasOnlyShortRings);
      default -> all.stream().allMatch(this::winsAgainstStart);
    };
  }

  private boolean isDismantlable() {
    return CopsSolver.bestStart(map, Rules.ROBBER_MAY_WAIT) >= 0;
  }

  private boolean isBipartite() {
    int[] depth = map.distancesFrom(0);
    return IntStream.range(0, depth.length)
        .allMatch(u -> IntStream.of(map.neighbours(u)).allMatch(v -> depth[u] != depth[v]));
  }

  private boolean hasOnlyShortRings(int u) {
    return IntStream.of(map.neighbours(u))
        .allMatch(v -> v < u || Maps.toggled(map, u, v).distancesFrom(u)[v] <= 3);
  }

  private boolean stripsAll(BitSet left, int passes, int mostAlleys) {
    for (int pass = 0; pass < passes; pass++) {
      for (int v = left.nextSetBit(0); v >= 0; v = left.nextSetBit(v + 1)) {
        left.set(v, !isCovered(v, left, mostAlleys));
      }
    }
    return left.cardinality() == 1;
  }

  private boolean isCovered(int v, BitSet left, int mostAlleys) {
    int[] steps = IntStream.of(map.neighbours(v)).filter(left::get).toArray();
    return steps.length <= mostAlleys
        && left.stream()
            .anyMatch(
                u -> u != v && IntStream.of(steps).allMatch(to -> to == u || map.hasAlley(u, to)));
  }

  private boolean winsAgainstStart(int robber) {
    if (guess == Guess.FORGETS_LOSSES_BETWEEN_STARTS) {
      tried.and(won);
    }
    return wins(0, robber, 0);
  }

  /** The depth is limited so that Java's stack holds. */
  private boolean wins(int c, int r, int depth) {
    int position = c * map.corners() + r;
    if (c == r || map.hasAlley(c, r)) {
      return true;
    }
    if (!tried.get(position) && depth < 1_000) {
      tried.set(position);
      boolean wins = traps(c, r, depth);
      for (int to : map.neighbours(c)) {
        wins = wins || traps(to, r, depth);
      }
      won.set(position, wins);
    }
    return won.get(position);
  }

  private boolean traps(int c, int r, int depth) {
    for (int to : map.neighbours(r)) {
      if (!wins(c, to, depth + 1)) {
        return false;
      }
    }
    return true;
  }
}

package solve.cops.cases;

import java.util.Random;
import java.util.stream.IntStream;
import solve.cops.Analysis;
import solve.cops.CityMap;
import solve.cops.CopsSolver;
import solve.cops.Robber;
import solve.cops.Rules;
import solve.cops.io.CopsInput;
import solve.cops.io.CopsLimits;

/** Makes a grader file from a connected map: the true flag and, if the cop wins, a robber. */
final class GraderFiles {
  private GraderFiles() {}

  /**
   * Returns a grader file with an optimal robber. Above the judge's size the robber is random,
   * because a whole table of best moves takes too long.
   */
  static CopsInput withBestRobber(CityMap map) {
    if (map.corners() > CopsLimits.JUDGE_MAX_CORNERS) {
      return withRandomRobber(map, 0);
    }
    Analysis best = CopsSolver.analyse(map, Rules.ROBBER_MUST_MOVE);
    return new CopsInput(map, true, best.copStart() < 0 ? null : best);
  }

  /** Returns a grader file whose optimal robber breaks ties by highest vertex, not lowest. */
  static CopsInput withMirroredRobber(CityMap map) {
    Robber best = withBestRobber(Maps.mirrored(map)).robber();
    return new CopsInput(
        map, true, best == null ? null : new MirroredRobber(best, map.corners() - 1));
  }

  static CopsInput withRandomRobber(CityMap map, int seed) {
    boolean escapes = CopsSolver.bestStart(map, Rules.ROBBER_MUST_MOVE) < 0;
    return new CopsInput(map, true, escapes ? null : new RandomRobber(map, seed));
  }

  private record MirroredRobber(Robber robber, int last) implements Robber {
    @Override
    public int start(int cop) {
      return last - robber.start(last - cop);
    }

    @Override
    public int move(int cop, int at) {
      return last - robber.move(last - cop, last - at);
    }
  }

  /** A robber that moves at random, but tries a few times for a vertex out of the cop's reach. */
  private static final class RandomRobber implements Robber {
    private static final int LOOKS = 4;

    private final CityMap map;
    private final int seed;
    private final int[] anywhere;
    private final int[][] neighbours;

    RandomRobber(CityMap map, int seed) {
      this.map = map;
      this.seed = seed;
      anywhere = IntStream.range(0, map.corners()).toArray();
      neighbours = IntStream.of(anywhere).mapToObj(map::neighbours).toArray(int[][]::new);
    }

    @Override
    public int start(int cop) {
      return pick(anywhere, cop, cop);
    }

    @Override
    public int move(int cop, int robber) {
      return pick(neighbours[robber], cop, robber);
    }

    /** Returns a random choice, seeded by the position so that asking again gives the same one. */
    private int pick(int[] choices, int cop, int robber) {
      Random random =
          new Random((seed + (long) cop * map.corners() + robber) * 0x9E3779B97F4A7C15L);
      int corner = cop;
      for (int look = 0; look < LOOKS && (corner == cop || map.hasAlley(cop, corner)); look++) {
        corner = choices[random.nextInt(choices.length)];
      }
      return corner;
    }
  }
}

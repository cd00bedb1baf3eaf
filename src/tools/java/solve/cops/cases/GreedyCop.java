package solve.cops.cases;

import java.util.Comparator;
import java.util.stream.IntStream;
import solve.cops.Analysis;
import solve.cops.CityMap;
import solve.cops.Cop;
import solve.cops.CopsSolver;
import solve.cops.Rules;

/** Knows who wins, but moves by a rule of thumb. She starts on corner 0 if k is 0, or else well. */
final class GreedyCop implements Cop {
  enum Rule implements Catalogue.Kind {
    NEAREST,
    NEAREST_BUT_WAITS_AT_TWO,
    NEAREST_BUT_WAITS_WHEN_EVEN,
    NEAREST_WITH_MOST_ALLEYS,
    NEAREST_TO_HIS_FARTHEST_STEP,
    NEAREST_TO_ALL_HIS_STEPS,
    COVERS_MOST_STEPS,
    LEAVES_HIM_LEAST_GROUND,
    LEAST_VISITED,
    BEST_BUT_NEVER_WAITS,
    BEST_BUT_NEVER_AWAY,
    BEST_IF_HE_STOOD_STILL,
    BEST_FOR_HIS_WORST_STEP,
    BEST_FOR_HIS_LAST_CORNER,
    EXPECTS_THE_BEST_ROBBER;

    @Override
    public Cop cop(int k) {
      return new GreedyCop(this, k);
    }
  }

  private static final long FAR = 1L << 40;

  private final Rule rule;
  private final int k;
  private CityMap map;
  private Analysis analysis;
  private int[][] distance;
  private int[] visits;
  private int cop;
  private int seen = -1;

  private GreedyCop(Rule rule, int k) {
    this.rule = rule;
    this.k = k;
  }

  @Override
  public int start(int n, boolean[][] a) {
    map = CityMap.of(n, a);
    analysis = CopsSolver.analyse(map, Rules.ROBBER_MUST_MOVE);
    distance = IntStream.range(0, n).mapToObj(map::distancesFrom).toArray(int[][]::new);
    visits = new int[n];
    cop = k == 0 ? Math.min(0, analysis.copStart()) : analysis.copStart();
    return cop;
  }

  @Override
  public int nextMove(int robber) {
    int move =
        IntStream.concat(IntStream.of(map.neighbours(cop)), IntStream.of(cop))
            .boxed()
            .min(Comparator.comparing(v -> v == robber ? -FAR : cost(v, robber)))
            .orElseThrow();
    seen = robber;
    visits[move]++;
    cop = move;
    return move;
  }

  private long cost(int v, int r) {
    long near = distance[v][r];
    IntStream steps = IntStream.of(map.neighbours(r));
    return switch (rule) {
      case NEAREST -> near;
      case NEAREST_BUT_WAITS_AT_TWO -> v == cop && near == 2 ? 0 : near;
      case NEAREST_BUT_WAITS_WHEN_EVEN -> v == cop && near % 2 == 0 ? 0 : near;
      case NEAREST_WITH_MOST_ALLEYS -> near * map.corners() - map.neighbours(v).length;
      case NEAREST_TO_HIS_FARTHEST_STEP -> steps.map(to -> distance[v][to]).max().orElseThrow();
      case NEAREST_TO_ALL_HIS_STEPS -> steps.map(to -> distance[v][to]).sum();
      case COVERS_MOST_STEPS ->
          steps.filter(to -> distance[v][to] > 1).count() * map.corners() + near;
      case LEAVES_HIM_LEAST_GROUND ->
          IntStream.range(0, map.corners()).filter(to -> distance[r][to] < distance[v][to]).count();
      case LEAST_VISITED -> (long) visits[v] * map.corners() + near;
      default -> informedCost(v, r);
    };
  }

  private long informedCost(int v, int r) {
    return switch (rule) {
      case BEST_BUT_NEVER_WAITS -> v == cop ? FAR : moves(v, r);
      case BEST_BUT_NEVER_AWAY -> distance[v][r] > distance[cop][r] ? FAR : moves(v, r);
      case BEST_IF_HE_STOOD_STILL -> analysis.moves(v, r);
      case BEST_FOR_HIS_WORST_STEP ->
          IntStream.of(map.neighbours(r)).map(to -> analysis.moves(v, to)).min().orElseThrow();
      case BEST_FOR_HIS_LAST_CORNER -> moves(v, seen < 0 ? r : seen);
      default -> moves(v, seen < 0 ? analysis.start(cop) : analysis.move(cop, seen));
    };
  }

  /** The moves that she still needs after a step to v. */
  private int moves(int v, int r) {
    return analysis.moves(v, analysis.move(v, r));
  }
}

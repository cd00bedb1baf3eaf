package solve.cops;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The game read straight off its rules: can she force a capture in 1 move, in 2, in 3...? */
public final class LiteralGame {
  public static final int NEVER = Integer.MAX_VALUE;

  private final List<List<Integer>> copSteps;
  private final List<List<Integer>> robberSteps;
  private final int[][] moves;

  public LiteralGame(boolean[][] a, boolean robberMayWait) {
    int n = a.length;
    copSteps = IntStream.range(0, n).mapToObj(v -> Maps.steps(a, v, true)).toList();
    robberSteps = IntStream.range(0, n).mapToObj(v -> Maps.steps(a, v, robberMayWait)).toList();
    moves = new int[n][n];
    for (int cop = 0; cop < n; cop++) {
      Arrays.fill(moves[cop], NEVER);
      moves[cop][cop] = 0;
    }
    boolean changed = true;
    for (int budget = 1; changed; budget++) {
      changed = false;
      for (int cop = 0; cop < n; cop++) {
        for (int robber = 0; robber < n; robber++) {
          if (moves[cop][robber] == NEVER && canCatch(cop, robber, budget)) {
            moves[cop][robber] = budget;
            changed = true;
          }
        }
      }
    }
  }

  private boolean canCatch(int cop, int robber, int budget) {
    for (int next : copSteps.get(cop)) {
      boolean caught = !robberSteps.get(robber).isEmpty();
      for (int reply : robberSteps.get(robber)) {
        if (moves[next][reply] >= budget) {
          caught = false;
          break;
        }
      }
      if (caught || next == robber) {
        return true;
      }
    }
    return false;
  }

  public int moves(int cop, int robber) {
    return moves[cop][robber];
  }

  public int movesFrom(int cop) {
    return Arrays.stream(moves[cop]).max().orElseThrow();
  }

  public int start() {
    int best = 0;
    for (int cop = 0; cop < moves.length; cop++) {
      best = movesFrom(cop) < movesFrom(best) ? cop : best;
    }
    return movesFrom(best) == NEVER ? -1 : best;
  }
}

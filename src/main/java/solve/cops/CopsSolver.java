package solve.cops;

import org.jspecify.annotations.Nullable;
import solve.cops.retrograde.Retrograde;

/** Decides Cop and Robber by retrograde analysis, in O(N³/64) time and about 4 N² bytes. */
public final class CopsSolver {
  private CopsSolver() {}

  /** Decides the map under the contest's rules. */
  public static Outcome solve(CityMap map) {
    return solve(map, Rules.ROBBER_MUST_MOVE);
  }

  /** Decides the map. A capture's chase is against the longest-lasting robber. */
  public static Outcome solve(CityMap map, Rules rules) {
    return outcome(map, rules, new BestPlay(map, rules, false));
  }

  /** Only {@link Outcome#start}, without its proof. On small maps that is many times as quick. */
  public static int bestStart(CityMap map, Rules rules) {
    return Retrograde.bestStart(map.graph(), rules.robberMayWait());
  }

  /**
   * Plays {@link CopStrategy} as the contest's grader does.
   *
   * @param robber the grader's robber, or null if the grader holds that the cop cannot win
   * @throws IllegalArgumentException if the robber makes an illegal move
   */
  public static Grade grade(CityMap map, @Nullable Robber robber) {
    Rules rules = Rules.ROBBER_MUST_MOVE;
    BestPlay best = new BestPlay(map, rules, false);
    Ruling ruling = play(map, rules, best, robber);
    Outcome outcome =
        robber == null || best.copStart() < 0
            ? outcome(map, rules, best)
            : new Outcome.Capture(best.guaranteedMoves(), ruling.chase());
    return new Grade(ruling.verdict(), ruling.reason(), outcome);
  }

  /** The robber who, from every position, escapes if he can and else lasts longest. */
  public static Robber longestLastingRobber(CityMap map, Rules rules) {
    return analyse(map, rules);
  }

  /** Solves every position, also those that best play never reaches. */
  public static Analysis analyse(CityMap map, Rules rules) {
    return new BestPlay(map, rules, true);
  }

  private static Outcome outcome(CityMap map, Rules rules, BestPlay best) {
    return best.copStart() < 0
        ? new Outcome.Escape(best)
        : new Outcome.Capture(best.guaranteedMoves(), play(map, rules, best, best).chase());
  }

  private static Ruling play(CityMap map, Rules rules, BestPlay best, @Nullable Robber robber) {
    CopStrategy cop = new CopStrategy(rules);
    return Grader.judgeByFile(map, rules, cop.start(map, best), cop, robber);
  }
}

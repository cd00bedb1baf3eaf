package solve.cops;

import org.jspecify.annotations.Nullable;
import solve.cops.retrograde.Retrograde;

/** Decides Cop and Robber by retrograde analysis, in O(N³/64) time and about 4 N² bytes. */
public final class CopsSolver {
  private CopsSolver() {}

  /** Returns who wins on the map under the contest's rules, where the robber must move. */
  public static Outcome solve(CityMap map) {
    return solve(map, Rules.ROBBER_MUST_MOVE);
  }

  /** Returns who wins on the map. A capture's chase is against the longest-lasting robber. */
  public static Outcome solve(CityMap map, Rules rules) {
    return outcome(map, rules, new BestPlay(map, rules, false));
  }

  /**
   * Returns the cop's best start, or -1 if the robber escapes. This is {@link Outcome#start}
   * without the proof, and on small maps is many times as quick as {@code solve}.
   */
  public static int bestStart(CityMap map, Rules rules) {
    return Retrograde.bestStart(map.graph(), rules.robberMayWait());
  }

  /**
   * Plays {@link CopStrategy} against a robber, and returns the contest grader's verdict.
   *
   * @param robber the grader's robber, or null if the grader holds that the cop cannot win
   * @throws IllegalArgumentException if the robber makes an illegal start or move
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

  /** Returns a robber who, from every position, escapes if he can and otherwise lasts longest. */
  public static Robber longestLastingRobber(CityMap map, Rules rules) {
    return analyse(map, rules);
  }

  /** Returns the solution of every position, including those that best play never reaches. */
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

package solve.surveil.io;

import solve.surveil.Corridor;
import solve.surveil.Outcome;
import solve.surveil.SurveilSolver;

/** All that the views show of one input. */
public record SurveilAnswer(Corridor corridor, int obstacles, Outcome outcome) {
  public static SurveilAnswer of(Corridor corridor, int obstacles) {
    return new SurveilAnswer(corridor, obstacles, SurveilSolver.solve(corridor, obstacles));
  }

  /** The answer as the judge wants it. */
  public String plain() {
    return plain(outcome.possible());
  }

  public static String plain(boolean possible) {
    return possible ? "YES\n" : "NO\n";
  }
}

package solve.surveil.io;

import java.util.List;
import solve.surveil.Cell;
import solve.surveil.Corridor;
import solve.surveil.Outcome;
import solve.surveil.SightLine;
import solve.surveil.SurveilSolver;
import solve.view.Words;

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

  boolean isAdjacent() {
    return outcome instanceof Outcome.Adjacent;
  }

  /** The new obstacles, if they can hide everyone. */
  List<Cell> placed() {
    return outcome instanceof Outcome.Placement placement ? placement.obstacles() : List.of();
  }

  /** The sight lines that share no cell, or the one that has no cell. */
  List<SightLine> proof() {
    return outcome instanceof Outcome.Placement placement
        ? placement.disjoint()
        : List.of(((Outcome.Adjacent) outcome).pair());
  }

  /** Why the answer is what it is, in a sentence. */
  String reason() {
    if (!(outcome instanceof Outcome.Placement placement)) {
      return "A teacher stands beside a student";
    }
    String given = Words.count(obstacles, "obstacle");
    int fewest = placement.fewest();
    if (fewest > obstacles) {
      return "It takes "
          + Words.count(fewest, "obstacle")
          + " to hide every student, not "
          + obstacles;
    }
    if (!placement.possible()) {
      return "Too few empty cells: " + corridor.count(Corridor.Content.EMPTY) + " for " + given;
    }
    if (fewest == 0) {
      return "No teacher sees a student"
          + (obstacles == 0 ? "" : ", so " + given + " may stand anywhere");
    }
    return "Every student is hidden by "
        + given
        + (fewest < obstacles
            ? "; " + fewest + " would be enough"
            : "; it takes at least " + fewest);
  }
}

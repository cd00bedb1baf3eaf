package solve.surveil.io;

import java.util.List;
import solve.surveil.Cell;
import solve.surveil.Corridor;
import solve.surveil.Outcome;
import solve.surveil.SightLine;
import solve.surveil.SurveilSolver;
import solve.view.Words;

/** One input and its outcome, which is all that the output formats need. */
public record SurveilAnswer(Corridor corridor, int obstacles, Outcome outcome) {
  public static SurveilAnswer of(Corridor corridor, int obstacles) {
    return new SurveilAnswer(corridor, obstacles, SurveilSolver.solve(corridor, obstacles));
  }

  /** Returns the answer as the judge wants it: a line with YES or NO. */
  public String plain() {
    return plain(outcome.possible());
  }

  public static String plain(boolean possible) {
    return possible ? "YES\n" : "NO\n";
  }

  boolean isAdjacent() {
    return outcome instanceof Outcome.Adjacent;
  }

  /** Returns the cells of the new obstacles, or an empty list if the answer is NO. */
  List<Cell> placed() {
    return outcome instanceof Outcome.Placement placement ? placement.obstacles() : List.of();
  }

  /** Returns the disjoint sight lines, or else the one whose teacher and student are adjacent. */
  List<SightLine> proof() {
    return outcome instanceof Outcome.Placement placement
        ? placement.disjoint()
        : List.of(((Outcome.Adjacent) outcome).pair());
  }

  /** Returns the reason for the answer, as a sentence with no full stop. */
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

package solve.cops.io;

import org.jspecify.annotations.Nullable;
import solve.cops.CityMap;
import solve.cops.CopsSolver;
import solve.cops.Grade;
import solve.cops.Outcome;
import solve.cops.Rules;

/**
 * All that the views show of one input.
 *
 * @param grade present for a grader file
 */
public record CopsAnswer(CityMap map, Rules rules, Outcome outcome, @Nullable Grade grade) {
  /** Solves a bare map, or plays out a grader file. */
  public static CopsAnswer of(CopsInput input, Rules rules) {
    if (!input.graded()) {
      return new CopsAnswer(input.map(), rules, CopsSolver.solve(input.map(), rules), null);
    }
    Grade grade = CopsSolver.grade(input.map(), input.robber());
    return new CopsAnswer(input.map(), rules, grade.outcome(), grade);
  }

  /** Whether the grader said FAIL or PARTFAIL. */
  public boolean failed() {
    return grade != null && grade.verdict() != Grade.Verdict.OK;
  }

  /** The answer as the judge wants it. */
  public String plain() {
    if (grade == null) {
      return outcome.start() + "\n";
    }
    return grade.verdict() + "\n" + (failed() ? grade.reason() + "\n" : "");
  }
}

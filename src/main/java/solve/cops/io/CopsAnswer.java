package solve.cops.io;

import org.jspecify.annotations.Nullable;
import solve.cops.CityMap;
import solve.cops.CopsSolver;
import solve.cops.Grade;
import solve.cops.Outcome;
import solve.cops.Rules;

/**
 * The solved form of one input, with all that the output formats show.
 *
 * @param grade the grader's result, or null for a bare map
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

  /** Returns whether the grader said FAIL or PARTFAIL. */
  public boolean failed() {
    return grade != null && grade.verdict() != Grade.Verdict.OK;
  }

  /** Returns the judge's output: the cop's start, or a grader file's verdict and any reason. */
  public String plain() {
    if (grade == null) {
      return outcome.start() + "\n";
    }
    return grade.verdict() + "\n" + (failed() ? grade.reason() + "\n" : "");
  }
}

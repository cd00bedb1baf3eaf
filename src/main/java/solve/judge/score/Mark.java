package solve.judge.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import solve.judge.Problem;
import solve.judge.language.Solution;
import solve.view.Words;

/**
 * How a student, or a solution by itself, did on one problem.
 *
 * @param result the one that counts
 * @param others the results of her other programs
 * @param untried her sources that were not needed, since one had full marks
 * @param attempts which of her attempts this is, if she has made several
 */
public record Mark(
    TestSet cases, Result result, List<Result> others, List<Solution> untried, String attempts) {
  private static final int NAMES_SHOWN = 10;

  public Mark(TestSet cases, Result result) {
    this(cases, result, List.of(), List.of(), "");
  }

  public Problem<?> problem() {
    return cases.problem();
  }

  Mark among(String otherAttempts) {
    return new Mark(cases, result, others, untried, otherAttempts);
  }

  /** Why it lost points, and what else was handed in. */
  public String note() {
    List<String> programs = new ArrayList<>(others.stream().map(Result::name).toList());
    List<String> sources = new ArrayList<>();
    for (Solution other : untried) {
      // Only a build could tell whether any other source is a program.
      boolean isProgram =
          problem().referee().isEmpty()
              && Objects.requireNonNull(other.source()).language().isScript();
      (isProgram ? programs : sources).add(other.name());
    }
    return Words.nonEmpty(
        "; ",
        result.note(),
        attempts,
        programs.isEmpty() ? "" : "other programs: " + some(programs),
        sources.isEmpty() ? "" : "other sources: " + some(sources));
  }

  /** The note for a row of several problems, which has no column for the program or the verdict. */
  public String summary() {
    if (result instanceof Result.NoWork) {
      return "no program";
    }
    return result.isPerfect() && attempts.isEmpty()
        ? ""
        : Words.nonEmpty(" ", result.name(), result.verdict().name(), note());
  }

  static String some(List<String> names) {
    int more = names.size() - NAMES_SHOWN;
    return more > 0
        ? String.join(", ", names.subList(0, NAMES_SHOWN)) + " and " + more + " more"
        : String.join(", ", names);
  }
}

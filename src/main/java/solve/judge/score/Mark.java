package solve.judge.score;

import java.util.ArrayList;
import java.util.List;
import solve.judge.Problem;
import solve.judge.language.SourceFile;
import solve.view.Words;

/**
 * How a student, or a solution by itself, did on one problem.
 *
 * @param result the result that counts
 * @param others the results of the student's other programs
 * @param explained the programs that the report explains in full, the likeliest first
 * @param untried the sources that were not needed, since one had full marks
 * @param attempts a phrase that says which attempt counts, or empty if there is only one
 */
public record Mark(
    TestSet cases,
    Result result,
    List<Result> others,
    List<Result.Scored> explained,
    List<SourceFile> untried,
    String attempts,
    Provenance provenance) {

  public Mark(TestSet cases, Result result) {
    this(cases, result, List.of(), List.of(), List.of(), "", Provenance.UNKNOWN);
  }

  public Problem<?> problem() {
    return cases.problem();
  }

  /** Returns the row's note: why points were lost, and what else was handed in. */
  public String note() {
    List<String> programs =
        new ArrayList<>(
            others.stream()
                .map(Result::name)
                .distinct()
                .filter(name -> !name.equals(result.name()))
                .toList());
    List<String> sources = new ArrayList<>();
    for (SourceFile other : untried) {
      // Only a build could tell whether any other source is a program.
      boolean isProgram = problem().referee().isEmpty() && other.language().isScript();
      (isProgram ? programs : sources).add(other.name());
    }
    return Words.nonEmpty(
        "; ",
        result.note(),
        attempts,
        programs.isEmpty() ? "" : "other programs: " + Words.some(programs),
        sources.isEmpty() ? "" : "other sources: " + Words.some(sources));
  }

  /** Returns the note for a row of several problems, which has no program or verdict column. */
  public String summary() {
    if (result instanceof Result.NoWork) {
      return "no program";
    }
    return result.isPerfect() && attempts.isEmpty()
        ? ""
        : Words.nonEmpty(" ", result.name(), result.verdict().name(), note());
  }
}

package solve.judge.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.judge.Problem;
import solve.judge.language.Solution;

/**
 * How a student, or a solution by itself, did on one problem.
 *
 * @param mark the one that counts
 * @param others the marks of her other programs
 * @param untried her sources that were not needed, since one had full marks
 * @param attempts which of her attempts this is, if she has made several
 */
public record Standing(
    Cases cases, Mark mark, List<Mark> others, List<Solution> untried, String attempts) {
  private static final int NAMES_SHOWN = 10;

  public Standing(Cases cases, Mark mark) {
    this(cases, mark, List.of(), List.of(), "");
  }

  Problem<?> problem() {
    return cases.problem();
  }

  Standing among(String otherAttempts) {
    return new Standing(cases, mark, others, untried, otherAttempts);
  }

  /** Whether she has a program that got no score, and so might have earned anything. */
  boolean isOpen() {
    return mark instanceof Mark.NotJudged && mark.isOfAProgram();
  }

  /** Why it lost points, and what else was handed in. */
  String note() {
    List<String> programs = new ArrayList<>();
    List<String> sources = new ArrayList<>();
    others.forEach(other -> programs.add(other.solution().name()));
    for (Solution other : untried) {
      // Only a build could tell whether any other source is a program.
      boolean isProgram =
          problem().referee().isEmpty()
              && Objects.requireNonNull(other.source()).language().isScript();
      (isProgram ? programs : sources).add(other.name());
    }
    return Stream.of(
            mark.note(),
            attempts,
            programs.isEmpty() ? "" : "other programs: " + some(programs),
            sources.isEmpty() ? "" : "other sources: " + some(sources))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("; "));
  }

  static String some(List<String> names) {
    int more = names.size() - NAMES_SHOWN;
    return more > 0
        ? String.join(", ", names.subList(0, NAMES_SHOWN)) + " and " + more + " more"
        : String.join(", ", names);
  }
}

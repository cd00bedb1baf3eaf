package solve.judge.score;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.judge.Problem;
import solve.judge.language.Solution;

/**
 * How a student, or a solution by itself, did on one problem.
 *
 * @param mark the one that counts
 * @param others the marks of her other programs
 * @param untried her sources that were not needed, since one had full marks
 */
public record Standing(Problem<?> problem, Mark mark, List<Mark> others, List<Solution> untried) {
  private static final int NAMES_SHOWN = 10;

  public Standing(Problem<?> problem, Mark mark) {
    this(problem, mark, List.of(), List.of());
  }

  /** How many subtasks get a column: none if there is only one. */
  static int columns(Problem<?> problem) {
    return problem.subtasks().size() == 1 ? 0 : problem.subtasks().size();
  }

  /** The score, and then each subtask's column. They are empty if it was not judged. */
  List<String> points() {
    return IntStream.concat(
            IntStream.of(mark.score()), IntStream.range(0, columns(problem)).map(mark::points))
        .mapToObj(points -> mark instanceof Mark.NotJudged ? "" : Integer.toString(points))
        .toList();
  }

  /** Why it lost points, and what else was handed in. */
  String note() {
    List<String> programs = new ArrayList<>();
    List<String> sources = new ArrayList<>();
    others.forEach(other -> programs.add(other.solution().name()));
    for (Solution other : untried) {
      // Only a build could tell whether any other source is a program.
      boolean isProgram =
          problem.referee().isEmpty()
              && Objects.requireNonNull(other.source()).language().isScript();
      (isProgram ? programs : sources).add(other.name());
    }
    return Stream.of(
            mark.note(),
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

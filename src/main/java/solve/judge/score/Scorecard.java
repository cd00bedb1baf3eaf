package solve.judge.score;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import solve.input.InputException;
import solve.judge.CaseResult;
import solve.judge.Diagnosis;
import solve.judge.Margin;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.Subtask;
import solve.judge.Verdict;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;

/** The result of a program that ran, built up from its cases' results in the cases' order. */
public final class Scorecard implements Result.Scored {
  /** The result on one subtask, which earns what its worst case earns. */
  static final class Part {
    final Subtask<?> subtask;
    int cases;
    int points;

    /** The first failure, and each later one that earned less. */
    final List<CaseResult<?>> failures = new ArrayList<>();

    Part(Subtask<?> subtask) {
      this.subtask = subtask;
    }

    /** Whether the subtask is already at 0 points, so that no further case can change it. */
    private boolean isLost() {
      return cases > 0 && points == 0;
    }

    private void add(CaseResult<?> result) {
      int earned =
          result.passed() ? subtask.points() : result.isPartial() ? subtask.partialPoints() : 0;
      if (cases++ == 0 || earned < points) {
        points = earned;
        if (!result.passed()) {
          failures.add(result);
        }
      }
    }
  }

  final Program program;
  final List<Part> parts;
  final Diagnosis diagnosis = new Diagnosis();
  final Margin margin = new Margin();
  final Set<String> remarks;

  /** The cases that could not be judged, each with the reason. */
  public final List<String> broken = new ArrayList<>();

  Optional<CaseResult<?>> firstFailure = Optional.empty();

  /** The paths of the student's other files that the program is made from. */
  List<String> otherFiles = List.of();

  /** The union of {@link #otherFiles} over all the builds of the source that were tried. */
  final Set<String> filesOfAllBuilds = new HashSet<>();

  /** The arguments that name the program to solve, or empty if the student cannot run it so. */
  Optional<List<String>> arguments = Optional.empty();

  /** Why some ways to build the source were not tried. One of them might have earned more. */
  Optional<InputException> untriedWays = Optional.empty();

  private final Solution solution;
  private int passed;

  Scorecard(Problem<?> problem, Solution solution, Program program) {
    this.solution = solution;
    this.program = program;
    remarks = new LinkedHashSet<>(program.remarks());
    parts = problem.subtasks().stream().map(Part::new).toList();
  }

  synchronized boolean isSettled() {
    return parts.stream().allMatch(Part::isLost);
  }

  /** Whether a case of these subtasks could still change the score. */
  synchronized boolean needs(List<Integer> subtasks) {
    return subtasks.stream().anyMatch(number -> !parts.get(number).isLost());
  }

  synchronized void add(CaseResult<?> result) {
    if (result.verdict() == Verdict.JE) {
      broken.add(result.testCase().name + ": " + result.cause());
    } else {
      passed += result.passed() ? 1 : 0;
      result.testCase().subtasks().forEach(number -> parts.get(number).add(result));
      if (firstFailure.isEmpty() && !result.passed()) {
        firstFailure = Optional.of(result);
      }
      diagnosis.add(result);
      margin.add(result.run());
      remarks.addAll(result.remarks());
    }
  }

  /**
   * Whether this build of a source beats an earlier one. On equal scores it must fail no case, or
   * run where the earlier crashes at once, as when a stray file hides a standard module.
   */
  boolean isBetterBuildThan(Scorecard earlier) {
    return score() == earlier.score()
        ? firstFailure.isEmpty()
            || (earlier.passed == 0 && earlier.verdict() == Verdict.RE && verdict() != Verdict.RE)
        : score() > earlier.score();
  }

  /** Returns the 1-based numbers of the subtasks that no case fits. */
  public IntStream emptySubtasks() {
    return IntStream.rangeClosed(1, parts.size())
        .filter(number -> parts.get(number - 1).cases == 0);
  }

  /**
   * Whether the program is a script that passed no case and first failed by exiting normally with
   * no output, as a module does when run by itself.
   */
  boolean isSilent() {
    return solution instanceof SourceFile source
        && source.language().isScript()
        && passed == 0
        && firstFailure
            .filter(
                failure ->
                    failure.replay().isEmpty()
                        && failure.run().succeeded()
                        && failure.run().output().isEmpty())
            .isPresent();
  }

  @Override
  public Solution solution() {
    return solution;
  }

  @Override
  public int passed() {
    return passed;
  }

  @Override
  public int points(int subtask) {
    return parts.get(subtask).points;
  }

  @Override
  public int score() {
    return parts.stream().mapToInt(part -> part.points).sum();
  }

  @Override
  public Verdict verdict() {
    return firstFailure.map(CaseResult::verdict).orElse(broken.isEmpty() ? Verdict.AC : Verdict.JE);
  }

  @Override
  public String note() {
    return firstFailure
        .map(failure -> "on " + failure.testCase().name)
        .orElse(broken.isEmpty() ? "" : "a broken case was left out");
  }
}

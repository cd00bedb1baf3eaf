package solve.judge.score;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import solve.judge.CaseResult;
import solve.judge.Judge;
import solve.judge.Problem;
import solve.judge.TestCase;
import solve.judge.UnfinishedException;
import solve.judge.Verdict;
import solve.judge.cases.FileCase;
import solve.judge.cases.GeneratedCase;
import solve.view.Printable;

/**
 * The cases on which a problem is marked.
 *
 * @param valid how many of the cases are not broken
 * @param lack why there can be no score, if broken cases leave a subtask with none to be judged on
 */
public record TestSet(
    Problem<?> problem, List<? extends TestCase<?>> all, int valid, Optional<String> lack) {
  public static TestSet builtIn(Problem<?> problem) {
    List<? extends TestCase<?>> suite = GeneratedCase.suite(problem);
    return new TestSet(problem, suite, suite.size(), Optional.empty());
  }

  /**
   * Returns a set of the coach's own cases, after checking them with solve's solver. A case whose
   * answer file is wrong is reported to {@code notices}, and is broken (JE) from then on.
   */
  public static TestSet audited(
      Problem<?> problem, List<FileCase<?>> cases, Consumer<String> notices) {
    Set<Integer> judged = new HashSet<>();
    SortedMap<Integer, String> spoiled = new TreeMap<>();
    String lastFault = "";
    int valid = 0;
    for (FileCase<?> next : cases) {
      CaseResult<?> own =
          Judge.audit(
              next,
              next.answerFile().isPresent() ? UnfinishedException.SEARCH_LIMIT : Duration.ZERO);
      if (own.verdict() == Verdict.RE || own.verdict() == Verdict.MLE) {
        lastFault = next.name + ": " + own.cause();
      } else if (own.verdict() == Verdict.WA && isWrong(next)) {
        String answer = Printable.excerpt(own.run().output().strip().replace('\n', ' '), 60);
        String fault = next.answerFile().orElseThrow() + " is wrong: the true answer is " + answer;
        next.reject(fault);
        notices.accept(fault + ". That case is JE, and counts for nobody");
        next.subtasks().forEach(number -> spoiled.put(number, fault));
        lastFault = fault;
      } else {
        judged.addAll(next.subtasks());
        valid++;
      }
    }
    spoiled.keySet().removeAll(judged);
    Optional<String> lack =
        valid == 0
            ? Optional.of("every case is broken (JE); " + lastFault)
            : spoiled.keySet().stream()
                .findFirst()
                .map(
                    number ->
                        "every case of subtask "
                            + (number + 1)
                            + " is broken (JE); "
                            + spoiled.get(number));
    return new TestSet(problem, cases, valid, lack);
  }

  private static <I> boolean isWrong(TestCase<I> testCase) {
    return testCase
        .givenAnswer()
        .filter(given -> !testCase.problem().isAlsoRight(testCase.input(), given))
        .isPresent();
  }
}

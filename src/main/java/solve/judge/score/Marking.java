package solve.judge.score;

import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import solve.console.ProgressLine;
import solve.input.FileException;
import solve.input.InputException;
import solve.judge.CaseResult;
import solve.judge.InOrder;
import solve.judge.Judge;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.TestCase;
import solve.judge.UsageException;
import solve.judge.language.CompileException;
import solve.judge.language.Solution;
import solve.judge.language.Terms;
import solve.judge.process.Scratch;

/**
 * Scores one solution on some cases, as the contest would.
 *
 * @param diagnoses whether a few more runs are made after a failure, to find its cause
 */
public record Marking(
    Problem<?> problem,
    List<? extends TestCase<?>> cases,
    Function<Solution, Terms> termsOf,
    boolean diagnoses) {
  private static final int PROBES = 4;

  /** The jobs share out its cases. What keeps it from being judged is thrown. */
  public Mark mark(Solution solution, int jobs, ProgressLine progress) throws InterruptedException {
    try (Scratch scratch = new Scratch()) {
      progress.show("building");
      Program program = solution.build(termsOf.apply(solution), scratch);
      Scorecard card = new Scorecard(problem, solution, program);
      try (InOrder<Optional<CaseResult<?>>> results =
          new InOrder<>(
              cases.size(), jobs, index -> runIfNeeded(program, cases.get(index), card))) {
        for (int index = 0; index < cases.size() && !card.isSettled(); index++) {
          progress.show("case " + (index + 1) + " of " + cases.size());
          results.next().ifPresent(card::add);
        }
      }
      if (diagnoses && card.firstFailure.isPresent()) {
        List<TestCase<?>> spread = new ArrayList<>(cases);
        Collections.shuffle(spread, new Random(0));
        card.diagnosis.followUp(card.firstFailure.get(), program, spread.iterator(), PROBES);
        card.firstFailure = Optional.of(Judge.advise(program, card.firstFailure.get()));
      }
      return card;
    } catch (CompileException e) {
      return new Mark.NotCompiled(solution, e);
    }
  }

  /** One of many: what keeps it from being judged is its mark. */
  public Mark markOrExplain(Solution solution) throws InterruptedException {
    try {
      return mark(solution, 1, ProgressLine.hidden());
    } catch (FileException | UsageException | InputException | InvalidPathException e) {
      return new Mark.NotJudged(solution, e);
    }
  }

  private static Optional<CaseResult<?>> runIfNeeded(
      Program program, TestCase<?> testCase, Scorecard card) throws InterruptedException {
    try {
      if (!card.needs(testCase.subtasks())) {
        return Optional.empty();
      }
    } catch (InputException | FileException | OutOfMemoryError broken) {
      // The judge says so.
    }
    return Optional.of(Judge.run(program, testCase));
  }
}

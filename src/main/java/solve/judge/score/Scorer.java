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
import solve.input.UsageException;
import solve.judge.CaseResult;
import solve.judge.InOrder;
import solve.judge.Judge;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.TestCase;
import solve.judge.Verdict;
import solve.judge.language.CompileException;
import solve.judge.language.Solution;
import solve.judge.language.Terms;
import solve.judge.process.Scratch;

/**
 * Scores one solution on some cases, as the contest would.
 *
 * @param diagnoses whether a few more runs are made after a failure, to find its cause
 * @param runsAll whether a case is run even if it can no longer change the score
 */
public record Scorer(
    TestSet cases, Function<Solution, Terms> termsOf, boolean diagnoses, boolean runsAll) {
  private static final int PROBES = 4;

  public Problem<?> problem() {
    return cases.problem();
  }

  /** The jobs share out its cases. What keeps it from being judged is thrown. */
  public Result score(Solution solution, int jobs, ProgressLine progress)
      throws InterruptedException {
    if (cases.lack().isPresent()) {
      return new Result.NotJudged(solution, Verdict.JE, new InputException(cases.lack().get()));
    }
    List<? extends TestCase<?>> all = cases.all();
    try (Scratch scratch = new Scratch()) {
      progress.show("building");
      Program program = solution.build(termsOf.apply(solution), scratch);
      Scorecard card = new Scorecard(problem(), solution, program);
      try (InOrder<Optional<CaseResult<?>>> results =
          new InOrder<>(all.size(), jobs, index -> runIfNeeded(program, all.get(index), card))) {
        for (int index = 0; index < all.size() && (runsAll || !card.isSettled()); index++) {
          progress.show("case " + (index + 1) + " of " + all.size());
          // Another job may have begun a case before an earlier one made it needless.
          results.next().filter(result -> isNeeded(result.testCase(), card)).ifPresent(card::add);
        }
      }
      if (diagnoses && card.firstFailure.isPresent()) {
        int later = runsAll ? all.size() : all.indexOf(card.firstFailure.get().testCase()) + 1;
        List<TestCase<?>> spread = new ArrayList<>(all.subList(later, all.size()));
        Collections.shuffle(spread, new Random(0));
        card.diagnosis.followUp(card.firstFailure.get(), program, spread.iterator(), PROBES);
        card.firstFailure = Optional.of(Judge.advise(program, card.firstFailure.get()));
      }
      return card;
    } catch (CompileException e) {
      return new Result.NotCompiled(solution, e);
    }
  }

  /** One of many: what keeps it from being judged is its result. */
  public Result scoreOrExplain(Solution solution) throws InterruptedException {
    try {
      return score(solution, 1, ProgressLine.hidden());
    } catch (FileException | UsageException | InputException | InvalidPathException e) {
      return new Result.NotJudged(solution, Verdict.NJ, e);
    }
  }

  private Optional<CaseResult<?>> runIfNeeded(Program program, TestCase<?> testCase, Scorecard card)
      throws InterruptedException {
    return isNeeded(testCase, card) ? Optional.of(Judge.run(program, testCase)) : Optional.empty();
  }

  private boolean isNeeded(TestCase<?> testCase, Scorecard card) {
    try {
      return runsAll || card.needs(testCase.subtasks());
    } catch (InputException | FileException | OutOfMemoryError broken) {
      return true; // The judge says so.
    }
  }
}

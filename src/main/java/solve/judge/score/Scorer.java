package solve.judge.score;

import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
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
import solve.judge.language.BuildSettings;
import solve.judge.language.CompileException;
import solve.judge.language.Solution;
import solve.judge.language.Ways;
import solve.judge.language.Workbench;

/**
 * Scores one solution on some cases, as the contest would.
 *
 * @param diagnoses whether a few more runs are made after a failure, to find its cause
 * @param runsAll whether a case is run even if it can no longer change the score
 */
public record Scorer(
    TestSet cases,
    Function<Solution, BuildSettings> settingsOf,
    boolean diagnoses,
    boolean runsAll) {
  private static final int PROBES = 4;

  public Problem<?> problem() {
    return cases.problem();
  }

  /**
   * Returns a solution's result, from the best of its builds, running {@code jobs} cases at a time.
   * A fault that keeps it from being judged is thrown, unlike in {@link #scoreOrExplain}.
   */
  public Result score(Solution solution, Workbench bench, int jobs, ProgressLine progress)
      throws InterruptedException {
    if (cases.lack().isPresent()) {
      return new Result.NotJudged(solution, Verdict.JE, new InputException(cases.lack().get()));
    }
    Ways ways = new Ways(bench, solution, settingsOf.apply(solution));
    progress.show("building");
    Scorecard best;
    try {
      best = run(solution, ways.first(), ways, jobs, progress);
    } catch (CompileException e) {
      return new Result.NotCompiled(solution, e);
    }
    Set<String> used = new HashSet<>(best.otherFiles);
    while (best.firstFailure.isPresent()) {
      Optional<Program> other = ways.next();
      if (other.isEmpty()) {
        best.untriedWays = ways.whyIncomplete();
        break;
      }
      Scorecard card = run(solution, other.get(), ways, jobs, progress);
      used.addAll(card.otherFiles);
      best = card.isBetterBuildThan(best) ? card : best;
    }
    best.filesOfAllBuilds.addAll(used);
    return best;
  }

  /** Runs the cases on {@code program}, which must be the build that {@code ways} gave last. */
  private Scorecard run(
      Solution solution, Program program, Ways ways, int jobs, ProgressLine progress)
      throws InterruptedException {
    List<? extends TestCase<?>> all = cases.all();
    Scorecard card = new Scorecard(problem(), solution, program);
    try (InOrder<Optional<CaseResult<?>>> results =
        new InOrder<>(all.size(), jobs, index -> runIfNeeded(program, all.get(index), card))) {
      for (int index = 0; index < all.size() && (runsAll || !card.isSettled()); index++) {
        progress.show("case " + (index + 1) + " of " + all.size());
        // Another job may have begun a case before an earlier one made it needless.
        results.next().filter(result -> isNeeded(result.testCase(), card)).ifPresent(card::add);
      }
    }
    TestCase<?> telling =
        card.firstFailure.isPresent() ? card.firstFailure.get().testCase() : all.get(0);
    card.otherFiles =
        ways.otherFiles(other -> Judge.run(program.startedBy(other), telling).passed());
    card.arguments = ways.arguments();
    return card;
  }

  /** Looks for the cause of a result's first failure. The workbench must still be open. */
  public void diagnose(Result result) throws InterruptedException {
    if (diagnoses && result instanceof Scorecard card && card.firstFailure.isPresent()) {
      List<? extends TestCase<?>> all = cases.all();
      CaseResult<?> failure = card.firstFailure.get();
      int later = runsAll ? all.size() : all.indexOf(failure.testCase()) + 1;
      List<TestCase<?>> spread = new ArrayList<>(all.subList(later, all.size()));
      Collections.shuffle(spread, new Random(0));
      try {
        card.diagnosis.followUp(failure, card.program, spread.iterator(), PROBES);
        card.firstFailure = Optional.of(Judge.advise(card.program, failure));
      } catch (FileException noMoreRuns) {
        // The score stands without a diagnosis.
      }
    }
  }

  /** Scores a solution with one job. Returns NJ for a fault that keeps it from being judged. */
  public Result scoreOrExplain(Solution solution, Workbench bench) throws InterruptedException {
    try {
      return score(solution, bench, 1, ProgressLine.hidden());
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
      return true; // Running the case reports it as broken.
    }
  }
}

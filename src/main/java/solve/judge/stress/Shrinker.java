package solve.judge.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import solve.console.ProgressLine;
import solve.judge.CaseResult;
import solve.judge.Diagnosis;
import solve.judge.Judge;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.Verdict;
import solve.judge.cases.GeneratedCase;

/**
 * Makes failing inputs simpler, step by step, for as long as they still fail and the budget lasts.
 */
final class Shrinker<I> {
  /** The most failures to shrink, keeping the simplest, since one greedy shrink can get stuck. */
  private static final int SHRINKS = 4;

  /** The factor on the time limit while shrinking, since a narrow time-out may pass on replay. */
  private static final int CLEAR_TIME_OUT = 2;

  private static final int MOST_RUNS = 3_000;
  private static final Duration MOST_TIME = Duration.ofSeconds(30);

  private final Problem<I> problem;
  private final Program program;
  private final Predicate<I> isAllowed;
  private final Diagnosis diagnosis;
  private final ProgressLine progress;

  /** Hashes of the inputs already tried. A collision only skips a step. */
  private final Set<Integer> tried = new HashSet<>();

  private long began;
  private int runs;

  Shrinker(
      Problem<I> problem,
      Program program,
      Predicate<I> isAllowed,
      Diagnosis diagnosis,
      ProgressLine progress) {
    this.problem = problem;
    this.program = program.withMoreTime(CLEAR_TIME_OUT);
    this.isAllowed = isAllowed;
    this.diagnosis = diagnosis;
    this.progress = progress;
  }

  /**
   * Returns the simplest failure found by shrinking {@code first} and some of the {@code count}
   * inputs after it.
   */
  CaseResult<I> simplest(CaseResult<I> first, IntFunction<I> later, int count)
      throws InterruptedException {
    Optional<CaseResult<I>> clear =
        first.verdict() == Verdict.TLE ? failureOn(first.testCase().input()) : Optional.of(first);
    // The largest inputs come last, and may be clearly too slow where the first was only just.
    for (int index = count - 1; clear.isEmpty() && index > Math.max(-1, count - SHRINKS); index--) {
      clear = failureOn(later.apply(index));
    }
    if (clear.isEmpty()) {
      return first;
    }
    began = System.nanoTime();
    List<CaseResult<I>> shrunk = new ArrayList<>(List.of(shrink(clear.get())));
    for (int index = 0; index < count && shrunk.size() < SHRINKS && hasBudget(); index++) {
      Optional<CaseResult<I>> other = attempt(later.apply(index));
      if (other.isPresent()) {
        shrunk.add(shrink(other.get()));
      }
    }
    return Collections.min(
        shrunk, Comparator.comparingLong(one -> problem.weight(one.testCase().input())));
  }

  private boolean hasBudget() {
    return runs < MOST_RUNS && System.nanoTime() - began < MOST_TIME.toNanos();
  }

  private CaseResult<I> shrink(CaseResult<I> failure) throws InterruptedException {
    Optional<CaseResult<I>> simpler = step(failure);
    while (simpler.isPresent()) {
      failure = simpler.get();
      simpler = step(failure);
    }
    return failure;
  }

  private Optional<CaseResult<I>> step(CaseResult<I> failure) throws InterruptedException {
    I input = failure.testCase().input();
    long weight = problem.weight(input);
    Optional<CaseResult<I>> found = Optional.empty();
    for (Iterator<I> simpler = problem.simpler(input).iterator();
        found.isEmpty() && hasBudget() && simpler.hasNext(); ) {
      I candidate = simpler.next();
      if (problem.weight(candidate) < weight && isAllowed.test(candidate)) {
        found = attempt(candidate);
      }
    }
    return found;
  }

  private Optional<CaseResult<I>> attempt(I input) throws InterruptedException {
    if (!tried.add(problem.write(input).hashCode())) {
      return Optional.empty();
    }
    progress.show(
        "shrinking: run " + ++runs + " of at most " + MOST_RUNS + ", N = " + problem.size(input));
    return failureOn(input);
  }

  private Optional<CaseResult<I>> failureOn(I input) throws InterruptedException {
    CaseResult<I> result = Judge.run(program, new GeneratedCase<>("", problem, () -> input));
    diagnosis.add(result);
    return result.passed() ? Optional.empty() : Optional.of(result);
  }
}

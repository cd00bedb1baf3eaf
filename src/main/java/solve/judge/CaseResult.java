package solve.judge;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.judge.process.Run;

/**
 * How one program did on one case.
 *
 * @param cause why the program did not pass, on one line; empty if it did
 * @param isPartial whether a wrong output still earns a subtask's partial points
 * @param nearMiss how a wrong output differs, if the answer is there but for its form
 * @param replay the text of the game that the program played, if a referee ran one
 * @param remarks what else is worth knowing
 */
public record CaseResult<I>(
    TestCase<I> testCase,
    Run run,
    Verdict verdict,
    String cause,
    boolean isPartial,
    Optional<String> nearMiss,
    Optional<Supplier<String>> replay,
    List<String> remarks) {
  /** Returns a result with no partial points, near miss, replay or remarks. */
  public static <I> CaseResult<I> of(TestCase<I> testCase, Run run, Verdict verdict, String cause) {
    return new CaseResult<>(
        testCase, run, verdict, cause, false, Optional.empty(), Optional.empty(), List.of());
  }

  /** Returns the result of a case on which nothing was run, with {@code fault} as its cause. */
  public static <I> CaseResult<I> broken(TestCase<I> testCase, Verdict verdict, Throwable fault) {
    return of(
        testCase,
        Run.of(Duration.ZERO, ""),
        verdict,
        fault instanceof OutOfMemoryError
            ? UnfinishedException.OUT_OF_MEMORY
            : String.valueOf(fault.getMessage()));
  }

  public boolean passed() {
    return verdict == Verdict.AC;
  }

  /** Returns the contest's time limit if the run passed but took longer, or else empty. */
  public Optional<Duration> outlastedLimit() {
    return testCase
        .namedProblem()
        .map(problem -> problem.contest().limits().time())
        .filter(limit -> passed() && run.time().compareTo(limit) > 0);
  }

  public CaseResult<I> withRemarks(List<String> more) {
    List<String> all = Stream.concat(remarks.stream(), more.stream()).toList();
    return new CaseResult<>(testCase, run, verdict, cause, isPartial, nearMiss, replay, all);
  }
}

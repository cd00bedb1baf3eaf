package solve.judge;

import java.nio.file.Path;
import java.util.Optional;

/** A user's solution. */
public interface Program {
  /** Runs it once, with the file on its standard input. */
  Run run(Path input) throws InterruptedException;

  /**
   * What one run did.
   *
   * @param ending its verdict so far: {@link Verdict#AC} if only the output is left to judge
   */
  record Run(Result ending, String output) {
    Result judged(String expected) {
      Optional<String> difference =
          ending.passed() ? Comparison.firstDifference(expected, output) : Optional.empty();
      return difference.map(note -> ending.noting(Verdict.WA, note)).orElse(ending);
    }
  }

  /** It cannot be started, which is the user's slip and no verdict on any case. */
  final class NotStartedException extends RuntimeException {
    NotStartedException(String message) {
      super(message);
    }
  }
}

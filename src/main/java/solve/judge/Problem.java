package solve.judge;

import java.time.Duration;
import java.util.Optional;
import solve.text.InputReader;

/**
 * What judging needs to know of a problem.
 *
 * @param <I> a checked input
 */
public interface Problem<I> {
  /** The name of its command and of its sample folders. */
  String name();

  /** The contest's own time limit, where it is known. */
  Optional<Duration> judgeTimeLimit();

  /** Reads a whole input, or throws {@link solve.text.InputException}. */
  I read(InputReader in);

  /** The plain answer. A search that outlasts the limit throws {@link UnfinishedException}. */
  String answer(I input, Duration timeLimit);
}

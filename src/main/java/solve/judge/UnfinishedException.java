package solve.judge;

import java.time.Duration;

/** The time ran out before the answer was proved. The message says what to raise. */
public final class UnfinishedException extends RuntimeException {
  /** How long a built-in search may take, unless the user says otherwise. */
  public static final Duration SEARCH_LIMIT = Duration.ofSeconds(60);

  /** The message for when solve's own heap runs out. */
  public static final String OUT_OF_MEMORY =
      "out of memory: raise the heap, as in SOLVE_JAVA_OPTS=-Xmx2g (or java -Xmx2g -jar)";

  public UnfinishedException(String message) {
    super(message);
  }
}

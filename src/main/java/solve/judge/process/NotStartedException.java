package solve.judge.process;

import java.io.IOException;

/** A program could not be started. The message is the system's own. */
public final class NotStartedException extends IOException {
  NotStartedException(String cause) {
    super(cause);
  }
}

package solve.input;

/** Thrown when an input is refused. The message names the place and the cause. */
public final class InputException extends IllegalArgumentException {
  public InputException(String message) {
    super(message);
  }

  /** Reports a fault on a line, counted from 1. */
  public InputException(long line, String cause) {
    this("line " + line + ": " + cause);
  }
}

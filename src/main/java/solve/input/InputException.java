package solve.input;

/** An input is refused. The message names the place and the cause. */
public final class InputException extends IllegalArgumentException {
  public InputException(String message) {
    super(message);
  }

  /** A fault on a line, counted from 1. */
  public InputException(long line, String cause) {
    this("line " + line + ": " + cause);
  }
}

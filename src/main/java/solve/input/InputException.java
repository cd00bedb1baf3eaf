package solve.input;

/** An input is refused. The message names the place and the cause, and may end in a hint. */
public final class InputException extends IllegalArgumentException {
  /** The message without its hint. */
  private final String fault;

  public InputException(String message) {
    this(message, "");
  }

  /** A fault on a line, counted from 1. */
  public InputException(long line, String cause) {
    this("line " + line + ": " + cause);
  }

  private InputException(String fault, String hint) {
    super(fault + hint);
    this.fault = fault;
  }

  /** The same refusal, with this hint in place of any other. */
  public InputException hinting(String hint) {
    return new InputException(fault, "; " + hint);
  }

  /** The same refusal for a caller of the library, who has no use for a hint about a flag. */
  public InputException withoutFlags() {
    return String.valueOf(getMessage()).indexOf("--format", fault.length()) < 0
        ? this
        : new InputException(fault);
  }

  /** Like {@link #hinting}, for a hint in brackets. */
  InputException hintingAside(String hint) {
    return new InputException(fault, " (" + hint + ")");
  }
}

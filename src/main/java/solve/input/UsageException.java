package solve.input;

/** Thrown when a command cannot do as asked, through no fault of an input. It is no verdict. */
public final class UsageException extends RuntimeException {
  public UsageException(String message) {
    super(message);
  }
}

package solve.input;

/** A command cannot do what it was asked, through no fault of an input. It is no verdict. */
public final class UsageException extends RuntimeException {
  public UsageException(String message) {
    super(message);
  }
}

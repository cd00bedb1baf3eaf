package solve.certificate;

/** Thrown when a certificate does not prove its answer. The message names the step that fails. */
public final class Rejection extends RuntimeException {
  public Rejection(String message) {
    super(message);
  }
}

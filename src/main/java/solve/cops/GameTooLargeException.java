package solve.cops;

/**
 * Thrown when a game of several cops would not fit in memory, or the caller has stopped it. The
 * message says which, and how much memory the game needs if that is known.
 */
public final class GameTooLargeException extends RuntimeException {
  GameTooLargeException(String message) {
    super(message);
  }
}

package solve.cops;

/** A robber whose choices depend on the position alone, as a grader file's table does. */
public interface Robber {
  /** Where he starts when the cop starts on {@code cop}. */
  int start(int cop);

  /** Where he goes from {@code robber} when the cop stands on another corner, {@code cop}. */
  int move(int cop, int robber);
}

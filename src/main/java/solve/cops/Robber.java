package solve.cops;

/** A robber whose choices depend on the position alone, as a grader file's table does. */
public interface Robber {
  /** Returns the robber's first corner, given that the cop starts on {@code cop}. */
  int start(int cop);

  /** Returns the robber's next corner from {@code robber}, with the cop on a different corner. */
  int move(int cop, int robber);
}

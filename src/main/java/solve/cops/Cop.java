package solve.cops;

/**
 * A cop, as the contest's two functions. {@link CopStrategy} is an optimal cop, and {@link Grader}
 * judges any cop.
 */
public interface Cop {
  /**
   * Starts a game on the map with {@code n} corners and adjacency matrix {@code a}. Returns the
   * cop's first corner, or -1 if the robber can escape.
   */
  int start(int n, boolean[][] a);

  /** Returns the cop's next corner, now that the robber stands on {@code robber}. */
  int nextMove(int robber);
}

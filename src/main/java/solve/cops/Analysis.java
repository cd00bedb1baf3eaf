package solve.cops;

import solve.cops.retrograde.Retrograde;

/**
 * The solution of every position of one map. As a {@link Robber}, an analysis escapes if it can,
 * and otherwise delays the capture as long as possible.
 */
public interface Analysis extends Robber {
  /** The value of {@link #moves} for a position from which the robber escapes. */
  int NEVER = Retrograde.NEVER;

  /** Returns the lowest corner from which the cop wins in the fewest moves, or -1 if none wins. */
  int copStart();

  /**
   * Returns the fewest moves in which the cop, moving next, is sure to catch the robber, or {@link
   * #NEVER} if he escapes.
   *
   * @throws IndexOutOfBoundsException if either corner is not on the map
   */
  int moves(int cop, int robber);

  /**
   * Returns the cop's next corner on a fastest way to the capture; of several, the lowest.
   *
   * @throws IllegalStateException if the robber escapes from this position
   * @throws IndexOutOfBoundsException if either corner is not on the map
   */
  int copMove(int cop, int robber);
}

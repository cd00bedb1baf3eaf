package solve.cops;

import java.util.List;

/**
 * The corners that the cop and the robber visited in one game. The cop moves first, so her list is
 * as long as his or one longer.
 *
 * @param cop the cop's corners, the start first
 * @param robber the robber's corners, the start first
 */
public record Chase(List<Integer> cop, List<Integer> robber) {
  /** Creates a chase with unmodifiable copies of the lists. */
  public Chase {
    cop = List.copyOf(cop);
    robber = List.copyOf(robber);
  }
}

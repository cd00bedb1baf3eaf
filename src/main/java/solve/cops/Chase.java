package solve.cops;

import java.util.List;

/**
 * A game as it was played. The cop moves first, so her list is as long as his or one longer.
 *
 * @param cop her corners, the start first
 * @param robber his corners, the start first
 */
public record Chase(List<Integer> cop, List<Integer> robber) {
  /** Copies the lists. */
  public Chase {
    cop = List.copyOf(cop);
    robber = List.copyOf(robber);
  }
}

package solve.cops;

import java.util.List;
import java.util.Optional;

/**
 * The proved bounds on a map's cop number, which is the fewest cops who can catch the robber.
 *
 * @param atLeast the lower bound, inclusive
 * @param atMost the upper bound, inclusive
 * @param reasons a sentence for each bound of each connected component; the wording may change
 * @param obstacle why the bounds have not met; empty if they have
 */
public record CopNumberBounds(
    int atLeast, int atMost, List<String> reasons, Optional<String> obstacle) {
  /** Creates bounds with an unmodifiable copy of {@code reasons}. */
  public CopNumberBounds {
    reasons = List.copyOf(reasons);
  }

  /** Returns whether the bounds are equal, so that the cop number is known. */
  public boolean isExact() {
    return atLeast == atMost;
  }
}

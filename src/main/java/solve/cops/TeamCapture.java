package solve.cops;

import java.util.List;

/**
 * Best play of several cops against the robber who lasts longest, up to the capture.
 *
 * @param cops the cops' corners after each move, the start first; each cop keeps her index
 * @param robber the robber's corners, the start first; one fewer entry if a cop steps onto him
 */
public record TeamCapture(List<List<Integer>> cops, List<Integer> robber) {
  /** Creates a capture with unmodifiable copies of the lists. */
  public TeamCapture {
    cops = cops.stream().map(List::copyOf).toList();
    robber = List.copyOf(robber);
  }

  /**
   * Returns the cops' starting corners, ascending. Of the starts that win in the fewest moves, this
   * is the lexicographically lowest.
   */
  public List<Integer> starts() {
    return cops.get(0);
  }

  /** Returns the fewest moves in which the cops are sure to catch the robber. */
  public int moves() {
    return cops.size() - 1;
  }
}

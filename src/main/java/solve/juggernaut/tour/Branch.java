package solve.juggernaut.tour;

import org.jspecify.annotations.Nullable;

/** The tours that use some edges and avoid others: a node of the search tree. */
final class Branch implements Comparable<Branch> {
  private final @Nullable Branch parent;

  /** What this branch adds to its parent's choices, each as {@code 2 * edge + value}. */
  private final int[] choices;

  /** Proved: none of its tours is shorter. */
  final long bound;

  /** The parent's fractional length, which only orders the search. */
  private final double estimate;

  Branch(@Nullable Branch parent, int[] choices, long bound, double estimate) {
    this.parent = parent;
    this.choices = choices;
    this.bound = bound;
    this.estimate = estimate;
  }

  static int choice(int edge, int value) {
    return 2 * edge + value;
  }

  boolean isRoot() {
    return parent == null;
  }

  /** Fixes the chosen edges. Returns false if one is already fixed the other way. */
  boolean impose(LinearProgram program) {
    for (Branch branch = this; branch != null; branch = branch.parent) {
      for (int choice : branch.choices) {
        int edge = choice / 2;
        if (!program.isFree(edge) && program.lower[edge] != choice % 2) {
          return false;
        }
        program.fix(edge, choice % 2);
      }
    }
    return true;
  }

  @Override
  public int compareTo(Branch other) {
    return bound != other.bound
        ? Long.compare(bound, other.bound)
        : Double.compare(estimate, other.estimate);
  }
}

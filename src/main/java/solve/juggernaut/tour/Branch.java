package solve.juggernaut.tour;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node of the search tree. A finished tree is the proof that no route is shorter. */
public final class Branch {
  private final List<DualSolution> steps = new ArrayList<>();
  private final List<Branch> sides = new ArrayList<>();
  private @Nullable Split split;

  /** Returns the dual solutions that fixed edges here or closed this branch, in order. */
  public List<DualSolution> steps() {
    return steps;
  }

  /** Returns how this branch was split, or empty if it is a leaf. */
  public Optional<Split> split() {
    return Optional.ofNullable(split);
  }

  /** Returns the two children, the split's low side first, or an empty list for a leaf. */
  public List<Branch> sides() {
    return sides;
  }

  void splitBy(Split how) {
    split = how;
    sides.addAll(List.of(new Branch(), new Branch()));
  }
}

package solve.juggernaut.tour;

import java.util.List;
import solve.juggernaut.tour.cuts.Cut;

/**
 * Dual values on cuts, and the lower bound that they prove for a branch.
 *
 * @param values for each cut, in millionths; none is 0
 * @param bound no walk of the branch is shorter
 */
public record DualSolution(List<Cut> cuts, long[] values, long bound) {
  /** The dual solution of an infeasible branch: no cuts, and an infinite bound. */
  static final DualSolution EMPTY_BRANCH = new DualSolution(List.of(), new long[0], Long.MAX_VALUE);
}

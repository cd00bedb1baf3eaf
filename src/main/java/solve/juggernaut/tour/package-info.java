/**
 * Internal: the shortest route through up to a thousand vertices, proved by branch and cut.
 *
 * <p>{@link solve.juggernaut.tour.BranchAndCut} leads, and {@code heuristic} finds it good routes.
 * A {@code Relaxation} bounds them from below, with inequalities from {@code cuts} and the simplex
 * of {@code lp}. Floating point only ever makes suggestions: whatever is discarded is discarded by
 * a {@code SafeDualBound}, in integers.
 */
package solve.juggernaut.tour;

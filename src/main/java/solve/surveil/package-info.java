/**
 * Avoiding Surveillance (Baekjoon 18428). {@link solve.surveil.SurveilSolver} places obstacles in a
 * {@link solve.surveil.Corridor}.
 */
package solve.surveil;

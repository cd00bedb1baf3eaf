/** Internal: upper bounds, from rounding and local search. They prove nothing. */
package solve.juggernaut.tour.heuristic;

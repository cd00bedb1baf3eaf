/**
 * Internal: valid inequalities of the graphical TSP, and their separation. {@code Cut} and {@code
 * Tooth} make a cut valid; the rest only choose among valid ones.
 */
package solve.juggernaut.tour.cuts;

/**
 * Internal: the game of one cop, solved by {@link solve.cops.retrograde.Retrograde} analysis. It
 * takes a graph and knows nothing of the library.
 */
package solve.cops.retrograde;

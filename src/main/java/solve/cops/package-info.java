/**
 * Cop and Robber (Baltic Olympiad in Informatics 2014). {@link solve.cops.CopsSolver} decides a
 * {@link solve.cops.CityMap}; {@link solve.cops.CopStrategy} plays the cop move by move.
 */
package solve.cops;

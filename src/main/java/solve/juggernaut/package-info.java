/**
 * The 86 juggernaut (Baekjoon 25585). {@link solve.juggernaut.JuggernautSolver} finds the quickest
 * route through a {@link solve.juggernaut.Field}.
 */
package solve.juggernaut;

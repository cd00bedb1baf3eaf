/** Internal: generates and shrinks inputs for {@link solve.juggernaut}. */
package solve.juggernaut.cases;

/** Internal: the input formats and views of {@link solve.juggernaut}. */
package solve.juggernaut.io;

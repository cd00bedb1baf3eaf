/** Internal: joins {@link solve.juggernaut} to the command line and the judge. */
package solve.juggernaut.cli;

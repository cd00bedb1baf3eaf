/** Internal: joins {@link solve.surveil} to the command line and the judge. */
package solve.surveil.cli;

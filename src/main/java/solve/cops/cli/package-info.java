/** Internal: joins {@link solve.cops} to the command line and the judge. */
package solve.cops.cli;

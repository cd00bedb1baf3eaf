/** Internal: the standard streams, terminals and progress. */
package solve.console;

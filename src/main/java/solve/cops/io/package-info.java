/** Internal: the input formats and views of {@link solve.cops}. */
package solve.cops.io;

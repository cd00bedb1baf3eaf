/** Internal: the input formats and views of {@link solve.surveil}. */
package solve.surveil.io;

/** Internal: generates and shrinks inputs for {@link solve.surveil}. */
package solve.surveil.cases;

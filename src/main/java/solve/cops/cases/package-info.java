/** Internal: generates and shrinks inputs for {@link solve.cops}. */
package solve.cops.cases;

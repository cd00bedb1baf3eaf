/** Internal: a compact immutable list that the problems' libraries share. */
package solve.packed;

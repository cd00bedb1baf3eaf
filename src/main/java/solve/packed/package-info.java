/** Internal: a list that the libraries share. */
package solve.packed;

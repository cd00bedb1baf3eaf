/** Internal: turns characters into checked rows. */
package solve.input;

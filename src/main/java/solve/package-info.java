/** Internal: the entry point, the top command and the list of problems. */
package solve;

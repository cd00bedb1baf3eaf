/** Internal: what the views of all problems share. */
package solve.view;

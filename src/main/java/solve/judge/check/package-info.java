/** Internal: a verdict for each of the user's cases. */
package solve.judge.check;

/** Internal: what a program earns on a problem, and which of several programs counts. */
package solve.judge.score;

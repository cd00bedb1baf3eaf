/** Internal: finds, generates and writes cases. */
package solve.judge.cases;

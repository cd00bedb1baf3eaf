/** Internal: starts, measures, limits and ends one process. It knows no verdict. */
package solve.judge.process;

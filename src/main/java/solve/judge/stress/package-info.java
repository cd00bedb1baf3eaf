/** Internal: hunts for a failing input and shrinks it. */
package solve.judge.stress;

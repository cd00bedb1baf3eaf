/** The benchmark that {@code src/bench/run} starts. It is no part of the jar. */
package solve.bench;

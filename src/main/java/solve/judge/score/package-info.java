/** Internal: what a program earns on a problem, and which of several programs counts. */
@NullMarked
package solve.judge.score;

import org.jspecify.annotations.NullMarked;

/** Internal: the commands, the wiring of each problem, and the exit statuses. */
@NullMarked
package solve.cli;

import org.jspecify.annotations.NullMarked;

/** Internal: the entry point of the command line. */
@NullMarked
package solve;

import org.jspecify.annotations.NullMarked;

/** Internal: the input reader, and what the views of all problems share. */
@NullMarked
package solve.text;

import org.jspecify.annotations.NullMarked;

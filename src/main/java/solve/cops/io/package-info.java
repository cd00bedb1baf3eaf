/** Internal: the input formats and views of {@link solve.cops}. */
@NullMarked
package solve.cops.io;

import org.jspecify.annotations.NullMarked;

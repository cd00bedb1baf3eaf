/** Internal: the input formats and views of {@link solve.surveil}. */
@NullMarked
package solve.surveil.io;

import org.jspecify.annotations.NullMarked;

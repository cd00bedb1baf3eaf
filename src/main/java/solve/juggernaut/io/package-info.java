/** Internal: the input formats and views of {@link solve.juggernaut}. */
@NullMarked
package solve.juggernaut.io;

import org.jspecify.annotations.NullMarked;

/** Internal: generates and shrinks inputs for {@link solve.cops}. */
@NullMarked
package solve.cops.cases;

import org.jspecify.annotations.NullMarked;

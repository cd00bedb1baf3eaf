/** Internal: generates and shrinks inputs for {@link solve.surveil}. */
@NullMarked
package solve.surveil.cases;

import org.jspecify.annotations.NullMarked;

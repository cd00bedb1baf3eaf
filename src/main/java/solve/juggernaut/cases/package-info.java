/** Internal: generates and shrinks inputs for {@link solve.juggernaut}. */
@NullMarked
package solve.juggernaut.cases;

import org.jspecify.annotations.NullMarked;

/** Internal: judges answers and programs. It knows no problem by name. */
@NullMarked
package solve.judge;

import org.jspecify.annotations.NullMarked;

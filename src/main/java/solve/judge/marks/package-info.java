/** Internal: what is kept for a class: its rows and their records, the CSV and the reports. */
@NullMarked
package solve.judge.marks;

import org.jspecify.annotations.NullMarked;

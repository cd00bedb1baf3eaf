/**
 * Internal: the table of languages, and a builder for each family, which makes a source a program.
 */
@NullMarked
package solve.judge.language;

import org.jspecify.annotations.NullMarked;

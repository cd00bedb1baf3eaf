/**
 * Internal: the table of languages, and a builder for each family, which makes a source a program.
 */
package solve.judge.language;

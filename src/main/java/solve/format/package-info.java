/**
 * Reads and writes the three problems' inputs as their judges do. See {@link solve.format.Formats}.
 *
 * <p>{@link solve.format.Certificates} makes and checks the proofs of their answers.
 */
package solve.format;

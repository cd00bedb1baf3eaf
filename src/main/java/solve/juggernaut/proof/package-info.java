/** Internal: certificates. Only the prover knows the solver; docs/proofs.md has the rules. */
package solve.juggernaut.proof;

/** Internal: the lines and words of a certificate, as docs/proofs.md gives them. */
package solve.certificate;

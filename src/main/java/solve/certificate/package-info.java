/** Internal: reads and writes the lines of a certificate, as docs/proofs.md specifies them. */
package solve.certificate;

package solve.format;

/**
 * The result of checking a certificate.
 *
 * @param verified whether the certificate proves its answer
 * @param text the plain answer if verified, or else a line that names the step that fails
 */
public record Verification(boolean verified, String text) {}

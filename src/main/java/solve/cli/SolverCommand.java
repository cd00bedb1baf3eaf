package solve.cli;

import java.util.ArrayList;
import java.util.List;

/** The arguments that all solvers take. */
public abstract class SolverCommand extends Subcommand {
  private final Argument<String> file =
      add(
          parameter(
                  "0", "0..1", "FILE", "The input. Without it, or with -, standard input is read.")
              .type(String.class));
  private final Argument<Boolean> strict =
      flag("--strict", "Take only what the judge could give: its limits and its exact layout.");
  private final Argument<Boolean> explain =
      flag("--explain", "Print the answer, then why it is right.");
  private final Argument<Boolean> json =
      flag("--json", "Print the answer and its witness as one line of JSON.");
  private final Argument<Boolean> proof = flag("--proof", "Print a certificate of the answer.");
  private final Argument<String> verify =
      option(
          "--verify",
          "PROOF",
          String.class,
          "Check a certificate against the input, and solve nothing.");

  protected SolverCommand(String name, String... description) {
    super(name, description);
  }

  /**
   * Returns the view that the options ask for. It is a usage error to give more than one of
   * --explain, --json, --proof, --verify and the command's own {@code rivals}.
   */
  protected final View view(Argument<Boolean> picture, String... rivals) {
    List<String> all = new ArrayList<>(List.of("--explain", "--json", "--proof", "--verify"));
    all.addAll(List.of(rivals));
    List<String> given = new ArrayList<>();
    for (String flag : all) {
      if (isGiven(flag)) {
        given.add(flag);
      }
    }
    require(given.size() <= 1, String.join(" and ", given) + " cannot be used together");
    if (explain.or(false) || json.or(false)) {
      return explain.or(false) ? View.EXPLANATION : View.JSON;
    }
    return proof.or(false) ? View.PROOF : picture.or(false) ? View.PICTURE : View.PLAIN;
  }

  /** Returns {@code solving}, or with --verify a job that uses it to check the certificate. */
  protected final <J extends Job & VerifyJob.Checker> Job unlessVerifying(J solving) {
    if (verify.value().isEmpty()) {
      return solving;
    }
    Source certificate = new Source(verify.value().get(), false);
    require(
        !certificate.isStandardInput() || !source().isStandardInput(),
        "the input and the certificate cannot both come from standard input");
    return new VerifyJob(certificate, solving);
  }

  protected final Source source() {
    return new Source(file.or(Source.STANDARD_INPUT), strict.or(false));
  }
}

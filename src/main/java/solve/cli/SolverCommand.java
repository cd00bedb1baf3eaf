package solve.cli;

import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that all solvers take. */
abstract class SolverCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "The input. Without it, or with -, standard input is read.")
  String file = Source.STANDARD_INPUT;

  @Option(
      names = "--strict",
      description = "Take only what the judge could give: its limits and its exact layout.")
  boolean strict;

  final Source source() {
    return new Source(file, strict);
  }
}

package solve.cli;

import picocli.CommandLine.Command;

/** The arguments of {@code solve cops}. */
@Command(
    name = CopsProblem.NAME,
    description = {
      "Cop and Robber (BOI 2014): where should the cop start?",
      "Reads N and an N x N matrix of 0 and 1, and prints her best corner, or -1 if the robber"
          + " escapes. A grader file is played out to OK, FAIL or PARTFAIL."
    },
    footer = {"  solve cops < samples/cops/statement-star.in"})
final class CopsCommand extends SolverCommand {
  @Override
  Job job() {
    return new CopsJob(source());
  }
}

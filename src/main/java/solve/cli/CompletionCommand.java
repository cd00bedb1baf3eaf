package solve.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** The arguments of {@code solve completion}. */
@Command(
    name = "completion",
    description = "Print a script that completes commands in bash and zsh.",
    footer = "  source <(solve completion)")
final class CompletionCommand extends Subcommand {
  @Override
  Job job() {
    return streams -> {
      streams.print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
      return Status.OK;
    };
  }
}

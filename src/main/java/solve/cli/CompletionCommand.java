package solve.cli;

import picocli.AutoComplete;

/** The arguments of {@code solve completion}. */
public final class CompletionCommand extends Subcommand {
  /** The start of the completion function, which completes only file names after {@code --}. */
  private static final String FILES_AFTER_SEPARATOR =
      """
    function _complete_solve() {
      case " ${COMP_WORDS[*]:0:COMP_CWORD} " in
        *" -- "*) COMPREPLY=(); return 0 ;;
      esac
    """;

  public CompletionCommand() {
    super("completion", "Print a script that completes commands in bash and zsh.");
    examples("  eval \"$(solve completion)\"");
  }

  @Override
  public Job job() {
    return streams -> {
      String script = AutoComplete.bash(spec.root().name(), spec.root().commandLine());
      // picocli's script turns off the shell's own file names, which FILE, < and CMD all want.
      streams.print(
          script
              .replace("compopt +o default", "compopt -o default")
              .replace("function _complete_solve() {\n", FILES_AFTER_SEPARATOR));
      return Status.OK;
    };
  }
}

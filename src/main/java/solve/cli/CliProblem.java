package solve.cli;

import solve.judge.Problem;

/** Joins a problem's library, formats and cases to the commands. */
public interface CliProblem<I> extends Problem<I> {
  /** Returns the job that this problem's command runs when no option is given. */
  Job plainJob(Source source);

  /** Returns this problem's subcommand. Nothing of picocli is loaded until this is called. */
  Subcommand command();
}

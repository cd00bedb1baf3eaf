package solve.cli;

import solve.judge.Problem;

/** Joins a problem's library, formats and cases to the commands. */
public interface CliProblem<I> extends Problem<I> {
  /** The job of its command when no option is given. */
  Job plainJob(Source source);

  /** Its command. Nothing of picocli is loaded until this is called. */
  Subcommand command();
}

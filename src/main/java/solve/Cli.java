package solve;

import solve.cli.CliProblem;
import solve.cli.Runner;
import solve.cli.Source;
import solve.console.Streams;

/** The command line as a function from arguments and streams to an exit status. */
public final class Cli {
  private Cli() {}

  public static int run(String[] args, Streams streams) {
    // picocli takes half as long as the JVM's start, so a solver that is given no option goes
    // straight to the job that its command would run.
    if (args.length == 1 || (args.length == 2 && !args[1].startsWith("-"))) {
      CliProblem<?> problem = Problems.named(args[0]);
      if (problem != null) {
        Source source = new Source(args.length == 1 ? Source.STANDARD_INPUT : args[1], false);
        return Runner.run(problem.name(), problem.plainJob(source), streams);
      }
    }
    return SolveCommand.execute(args, streams);
  }
}

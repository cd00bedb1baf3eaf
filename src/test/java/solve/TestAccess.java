package solve;

import java.io.InputStream;
import java.io.OutputStream;
import solve.cli.Job;
import solve.cli.Runner;
import solve.cli.Subcommand;
import solve.console.Streams;
import solve.judge.Problem;

/** Lends the problems and their commands to the tests of other packages. */
public final class TestAccess {
  /** A command whose arguments are parsed already, so that it can be run very many times. */
  public interface Prepared {
    int run(InputStream in, OutputStream out, OutputStream err);
  }

  private TestAccess() {}

  public static Problem<?> problem(String name) {
    return Problems.named(name);
  }

  public static Prepared prepare(String command) {
    String[] args = command.split(" ");
    Subcommand parsed =
        SolveCommand.parser().parseArgs(args).subcommand().commandSpec().commandLine().getCommand();
    Job job = parsed.job();
    return (in, out, err) -> Runner.run(args[0], job, new Streams(in, out, err, Command.NOBODY));
  }
}

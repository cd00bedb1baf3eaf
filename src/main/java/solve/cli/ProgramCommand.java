package solve.cli;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solve.console.Streams;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.language.CompileException;
import solve.judge.language.Solution;
import solve.judge.language.Terms;
import solve.judge.process.Limits;
import solve.judge.process.Scratch;

/** A command that runs a user's solution. picocli never sees the arguments after {@code --}. */
public abstract class ProgramCommand extends Subcommand {
  public static final String SEPARATOR = "--";

  /** Generous, since check and stress look for wrong answers. */
  static final Limits DEFAULT_LIMITS = new Limits(Duration.ofSeconds(10), Limits.NO_MEMORY_LIMIT);

  /** The arguments after the separator, or null if there is no separator. */
  public @Nullable List<String> command;

  private final Argument<Integer> jobs =
      option(
          "--jobs",
          "N",
          Integer.class,
          "How many to run at once (default: 1; for judge, one for each core).");
  final Argument<Duration> timeLimit =
      option(
          "--time-limit",
          "S",
          Duration.class,
          "CPU seconds for each run (default: 10; for judge, the contest's; for a built-in search, 60).");
  final Argument<Integer> memoryLimit =
      option(
          "--memory-limit",
          "MB",
          Integer.class,
          "MiB for a program and its children; Linux only (default: none; for judge, the contest's).");

  ProgramCommand(String name, String... description) {
    super(name, description);
  }

  /** These limits, but for any that the user has given. */
  final Limits unlessGiven(Limits usual) {
    return new Limits(
        timeLimit.or(usual.time()),
        memoryLimit.value().map(mebibytes -> (long) mebibytes << 20).orElse(usual.memory()));
  }

  /** Work with a built program, which gives an exit status. */
  interface Use {
    int of(Program program) throws InterruptedException;
  }

  /** Checks the options above, and returns the number of jobs. */
  final int jobs(int usual) {
    require(jobs.or(1) >= 1, "--jobs must be 1 or more");
    require(memoryLimit.or(1) >= 1, "--memory-limit must be 1 or more");
    return jobs.or(usual);
  }

  /** The command after the separator, which must be given just if no source is. */
  final Optional<Solution> commandUnless(boolean hasSource) {
    require(
        hasSource || (command != null && !command.isEmpty()),
        "name a source file, or name your program after --");
    require(!hasSource || command == null, "name a source file or a program after --, not both");
    return Optional.ofNullable(command).map(Solution::command);
  }

  /** Builds the solution for as long as it is used. One that does not compile has failed. */
  final int withProgram(
      Solution solution,
      Optional<? extends Problem<?>> problem,
      String again,
      Streams streams,
      Use use)
      throws InterruptedException {
    try (Scratch scratch = new Scratch()) {
      return use.of(
          solution.build(new Terms(problem, unlessGiven(DEFAULT_LIMITS), again), scratch));
    } catch (CompileException e) {
      streams.print(e.report());
      return Status.FAILED;
    }
  }
}

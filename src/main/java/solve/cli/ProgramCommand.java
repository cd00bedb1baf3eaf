package solve.cli;

import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import picocli.CommandLine.Model.OptionSpec;
import solve.console.Streams;
import solve.judge.Problem;
import solve.judge.language.BuildSettings;
import solve.judge.language.PrecompiledHeaders;
import solve.judge.language.Solution;
import solve.judge.language.UserCommand;
import solve.judge.process.Limits;

/** A command that runs a user's solution. picocli never sees the arguments after {@code --}. */
public abstract class ProgramCommand extends Subcommand {
  public static final String SEPARATOR = "--";

  /** The default limits of check and stress: generous, since those look for wrong answers. */
  static final Limits DEFAULT_LIMITS = new Limits(Duration.ofSeconds(10), Limits.NO_MEMORY_LIMIT);

  /** The arguments after the separator, if there is one. */
  public Optional<List<String>> command = Optional.empty();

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
          "MiB for a program and its children (default: none; for judge, the contest's).");

  final Argument<Charset> encoding =
      add(
          OptionSpec.builder("--encoding")
              .paramLabel("NAME")
              .type(Charset.class)
              .converters(Converters::charset)
              .description(
                  "The encoding of sources and of names in zips, such as MS949 (default: UTF-8)."));

  /**
   * The precompiled headers that builds share. Only a command that builds the sources of several
   * students fills this cache, and that command must close it.
   */
  final PrecompiledHeaders headers = new PrecompiledHeaders();

  ProgramCommand(String name, String... description) {
    super(name, description);
  }

  /** Returns the build settings, with the {@code usual} limits unless the user has given others. */
  final BuildSettings settings(Optional<? extends Problem<?>> problem, Limits usual, String again) {
    long memory =
        memoryLimit.value().map(mebibytes -> (long) mebibytes << 20).orElse(usual.memory());
    return new BuildSettings(
        problem, new Limits(timeLimit.or(usual.time()), memory), encoding.value(), again, headers);
  }

  /** Checks --jobs and --memory-limit, and returns the number of jobs, by default {@code usual}. */
  final int jobs(int usual) {
    require(jobs.or(1) >= 1, "--jobs must be 1 or more");
    require(memoryLimit.or(1) >= 1, "--memory-limit must be 1 or more");
    return jobs.or(usual);
  }

  /** Returns the program after {@code --}, if any. Requires it or a source file, but not both. */
  final Optional<Solution> commandUnless(boolean hasSource) {
    require(
        hasSource || !command.orElse(List.of()).isEmpty(),
        "name a source file, or name your program after --");
    require(!hasSource || command.isEmpty(), "name a source file or a program after --, not both");
    return command.map(UserCommand::new);
  }

  /** Returns a thread-safe consumer that prints each distinct notice once, to standard error. */
  final Consumer<String> noticesTo(Streams streams) {
    Set<String> given = ConcurrentHashMap.newKeySet();
    return notice -> {
      if (given.add(notice)) {
        streams.progress().clear();
        Runner.complain(streams, spec.name(), notice, Status.OK);
      }
    };
  }
}

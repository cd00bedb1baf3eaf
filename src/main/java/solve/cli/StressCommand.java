package solve.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import solve.console.Streams;
import solve.judge.Problem;
import solve.judge.Program;
import solve.judge.language.CompileException;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;
import solve.judge.process.Scratch;
import solve.judge.stress.Stress;
import solve.view.Words;

/** The arguments of {@code solve stress}. */
public final class StressCommand extends ProgramCommand {
  private static final int DEFAULT_RUNS = 300;
  private static final int SHORT_SEEDS = 1_000_000;

  /** The options, beside the seed, that are copied into the command that repeats a run. */
  private static final List<String> REPEATED =
      List.of("--runs", "--shape", "--subtask", "--time-limit", "--memory-limit", "--encoding");

  private final Inputs inputs;
  private final Argument<Path> source;
  private final Argument<Long> givenSeed;
  private final Argument<Integer> runs;
  private final Argument<Path> save;

  public StressCommand(List<CliProblem<?>> problems) {
    super(
        "stress",
        "Find a small input that breaks your solution.",
        "Runs it on generated inputs, small ones first, and shrinks the first that it gets wrong. It runs with your rights: this is no sandbox.");
    spec.usageMessage()
        .customSynopsis(
            "solve stress PROBLEM SOURCE [OPTIONS]",
            "       solve stress PROBLEM [OPTIONS] -- CMD...");
    examples("  solve stress surveil my.py", "  solve stress juggernaut --seed 7 -- ./solution");
    inputs = new Inputs(this, problems);
    source =
        add(
            parameter("1", "0..1", "SOURCE", "A source file, as you would submit it.")
                .type(Path.class));
    givenSeed =
        option(
            "--seed",
            "S",
            Long.class,
            "Repeat an earlier run (default: a new seed, which is printed).");
    runs = option("--runs", "K", Integer.class, "The inputs to try (default: 300).");
    save = option("--save", "DIR", Path.class, "Where to save a counterexample (default: here).");
  }

  @Override
  public Job job() {
    require(runs.or(1) >= 1, "--runs must be 1 or more");
    int atOnce = jobs(1);
    Optional<Solution> given = commandUnless(source.value().isPresent());
    return streams ->
        stress(
            inputs.problem.value().orElseThrow(),
            given.orElseGet(
                () -> SourceFile.named(source.value().orElseThrow(), SourceFile.Scope.BESIDE)),
            atOnce,
            streams);
  }

  private <I> int stress(Problem<I> problem, Solution solution, int atOnce, Streams streams)
      throws InterruptedException {
    long seed = givenSeed.or(new Random().nextLong(SHORT_SEEDS));
    Stress<I> stress =
        new Stress<>(
            inputs.generator(problem, Optional.empty()),
            seed,
            runs.or(DEFAULT_RUNS),
            streams.report(),
            streams.progress());
    String again = commandToRepeat(problem, seed, solution);
    try (Scratch scratch = new Scratch()) {
      Program program =
          solution.build(settings(Optional.of(problem), DEFAULT_LIMITS, again), scratch);
      return Status.of(stress.run(program, atOnce, save.or(Path.of("")), again));
    } catch (CompileException e) {
      streams.print(e.report());
      return Status.FAILED;
    }
  }

  private String commandToRepeat(Problem<?> problem, long seed, Solution solution) {
    List<String> words =
        new ArrayList<>(List.of("solve", "stress", problem.name(), "--seed", Long.toString(seed)));
    for (String option : REPEATED) {
      spec.findOption(option)
          .originalStringValues()
          .forEach(value -> words.addAll(List.of(option, value)));
    }
    words.addAll(solution.arguments());
    return Words.command(words);
  }
}

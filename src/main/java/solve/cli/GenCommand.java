package solve.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.console.Streams;
import solve.judge.Problem;
import solve.judge.Shape;
import solve.judge.TestCase;
import solve.judge.cases.CaseWriter;
import solve.judge.cases.GeneratedCase;
import solve.judge.cases.Generator;

/** The arguments of {@code solve gen}. */
public final class GenCommand extends Subcommand {
  private static final int DEFAULT_COUNT = 20;
  private static final int MOST_PAIRS = 100_000;

  private final Inputs inputs;
  private final Argument<Boolean> suite;
  private final Argument<Long> seed;
  private final Argument<Integer> size;
  private final Argument<Integer> count;
  private final Argument<Path> out;

  public GenCommand(List<CliProblem<?>> problems) {
    super("gen", description(problems));
    examples(
        "  solve gen surveil --seed 7 --shape crossing", "  solve gen cops --suite --out cases");
    inputs = new Inputs(this, problems);
    suite = flag("--suite", "Write the cases of solve judge to --out.");
    seed = option("--seed", "S", Long.class, "Any whole number (default: 1).");
    size =
        option(
            "--size",
            "N",
            Integer.class,
            "The input's N, up to 5000 (default: within the judge's limits).");
    count =
        option(
            "--count",
            "K",
            Integer.class,
            "The pairs to write to --out, up to 100000 (default: 20).");
    out =
        option(
            "--out",
            "DIR",
            Path.class,
            "Write .in and .out pairs here, from edge cases up to the judge's largest.");
  }

  private static String[] description(List<CliProblem<?>> problems) {
    List<String> lines =
        new ArrayList<>(
            List.of(
                "Generate inputs that the judge could give.",
                "The same seed gives the same input. For cops it is a grader file, and the seed also picks"
                    + " the robber: the longest-lasting one, or a random one."));
    for (CliProblem<?> problem : problems) {
      String shapes = problem.shapes().stream().map(Shape::name).collect(Collectors.joining(", "));
      lines.add("Shapes for " + problem.name() + ": " + shapes + ".");
    }
    return lines.toArray(String[]::new);
  }

  @Override
  public Job job() {
    require(
        !isGiven("--count") || isGiven("--out"), "--count needs --out, the folder for the files");
    require(count.or(1) >= 1 && count.or(1) <= MOST_PAIRS, "--count must be 1 to " + MOST_PAIRS);
    require(!suite.or(false) || isGiven("--out"), "--suite needs --out, the folder for the files");
    require(
        !suite.or(false)
            || Stream.of("--shape", "--seed", "--size", "--count").noneMatch(this::isGiven),
        "--suite is always the same, so it takes only --out and --subtask");
    return streams -> generate(inputs.problem.value().orElseThrow(), streams);
  }

  private <I> int generate(CliProblem<I> chosen, Streams streams) {
    Generator<I> generator = inputs.generator(chosen, size.value());
    if (out.value().isEmpty()) {
      chosen.write(generator.single(seed.or(1L)).input(), streams);
    } else {
      new CaseWriter(out.value().get())
          .writeAll(
              suite.or(false) ? share(chosen) : series(chosen, generator), streams.progress());
    }
    return Status.OK;
  }

  /** Returns the suite's cases in the chosen subtask, if any, named as in the whole suite. */
  private <I> List<TestCase<I>> share(Problem<I> chosen) {

    List<TestCase<I>> share = new ArrayList<>();
    for (TestCase<I> next : GeneratedCase.suite(chosen)) {
      if (inputs.subtask.value().isEmpty() || next.subtasks().contains(inputs.subtask.or(1) - 1)) {
        share.add(next);
      }
      next.forget();
    }
    return share;
  }

  private <I> List<TestCase<I>> series(Problem<I> chosen, Generator<I> generator) {
    List<TestCase<I>> series = new ArrayList<>();
    int total = count.or(DEFAULT_COUNT);
    for (int index : IntStream.range(0, total).toArray()) {
      String name = chosen.name() + "-" + seed.or(1L) + "-" + (index + 1);
      series.add(
          new GeneratedCase<>(
              name, chosen, () -> generator.inSeries(seed.or(1L), index, total).input()));
    }
    return series;
  }
}

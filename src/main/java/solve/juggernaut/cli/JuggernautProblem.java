package solve.juggernaut.cli;

import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.cli.CliProblem;
import solve.cli.Job;
import solve.cli.Source;
import solve.cli.Subcommand;
import solve.cli.View;
import solve.console.ProgressLine;
import solve.input.InputReader;
import solve.judge.Shape;
import solve.judge.Sizes;
import solve.judge.UnfinishedException;
import solve.judge.cases.StoredSuite;
import solve.judge.process.Limits;
import solve.juggernaut.Field;
import solve.juggernaut.JuggernautSolver;
import solve.juggernaut.Outcome;
import solve.juggernaut.cases.FieldShape;
import solve.juggernaut.cases.SimplerFields;
import solve.juggernaut.io.FieldFormat;
import solve.juggernaut.io.JuggernautAnswer;
import solve.juggernaut.io.JuggernautExplanation;
import solve.view.Style;

/** The commands' view of the juggernaut. */
public final class JuggernautProblem implements CliProblem<Field> {
  static final String NAME = "juggernaut";

  @Override
  public String name() {
    return NAME;
  }

  /** Returns the contest's details. The time and memory limits are this tool's own choice. */
  @Override
  public Contest contest() {
    Sizes sizes = new Sizes(1, FieldFormat.JUDGE_MAX_SIZE, Field.MAX_SIZE);
    return new Contest(
        "25585", List.of("에이티식스"), true, new Limits(Duration.ofSeconds(2), 256 << 20), sizes);
  }

  @Override
  public Map<String, Supplier<Field>> suite() {
    return StoredSuite.read(
        FieldShape.class,
        text -> read(new InputReader(new StringReader(text), /* strict= */ true)));
  }

  @Override
  public Subcommand command() {
    return new JuggernautCommand();
  }

  @Override
  public Job plainJob(Source source) {
    return new JuggernautJob(
        source,
        View.PLAIN,
        /* bruteForce= */ false,
        UnfinishedException.SEARCH_LIMIT,
        /* bestSoFar= */ false);
  }

  @Override
  public Field read(InputReader in) {
    return FieldFormat.read(in, JuggernautSolver.MAX_LEGIONS);
  }

  @Override
  public String answer(Field field, Duration timeLimit) {
    return solve(field, timeLimit).plain();
  }

  @Override
  public void write(Field field, Consumer<String> out) {
    FieldFormat.write(field, out);
  }

  @Override
  public String explain(Field field) {
    return JuggernautExplanation.why(solve(field, UnfinishedException.SEARCH_LIMIT), Style.REPORT);
  }

  @Override
  public int size(Field input) {
    return input.size();
  }

  @Override
  public List<Shape<Field>> shapes() {
    return Stream.of(FieldShape.values())
        .map(shape -> new Shape<>(shape, size -> Math.max(size, shape.leastSize()), shape::make))
        .toList();
  }

  @Override
  public Stream<Field> simpler(Field field) {
    return SimplerFields.of(field);
  }

  @Override
  public long weight(Field field) {
    return SimplerFields.weight(field);
  }

  private static JuggernautAnswer solve(Field field, Duration timeLimit) {
    RouteClock clock = new RouteClock(timeLimit, ProgressLine.hidden());
    Outcome outcome = JuggernautSolver.solve(field, clock);
    clock.requireProof(outcome, "raise --time-limit");
    return JuggernautAnswer.of(field, outcome);
  }
}

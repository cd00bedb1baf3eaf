package solve.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import solve.judge.Generator;
import solve.juggernaut.Field;
import solve.juggernaut.JuggernautSolver;
import solve.juggernaut.cases.FieldShape;
import solve.juggernaut.cases.SimplerFields;
import solve.juggernaut.io.FieldFormat;
import solve.juggernaut.io.JuggernautAnswer;
import solve.juggernaut.io.JuggernautExplanation;
import solve.text.InputReader;
import solve.text.ProgressLine;
import solve.text.Style;

/** Wires up the juggernaut. */
final class JuggernautProblem implements Wiring<Field> {
  static final String NAME = "juggernaut";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Optional<Duration> judgeTimeLimit() {
    return Optional.empty();
  }

  @Override
  public Job plainJob(Source source) {
    return new JuggernautJob(
        source, View.PLAIN, /* bruteForce= */ false, SearchClock.DEFAULT_LIMIT);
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
  public String write(Field field) {
    return FieldFormat.write(field);
  }

  @Override
  public String explain(Field field) {
    return JuggernautExplanation.of(solve(field, SearchClock.DEFAULT_LIMIT), Style.PLAIN);
  }

  @Override
  public Generator<Field> generator() {
    return new Generator<>(
        Stream.of(FieldShape.values())
            .map(shape -> new Generator.Shape<>(shape, shape::make))
            .toList(),
        1,
        FieldFormat.JUDGE_MAX_SIZE,
        Field.MAX_SIZE);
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
    SearchClock clock = new SearchClock(timeLimit, ProgressLine.hidden());
    return new JuggernautAnswer(field, clock.finished(JuggernautSolver.solve(field, clock)));
  }
}

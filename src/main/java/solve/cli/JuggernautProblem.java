package solve.cli;

import java.time.Duration;
import java.util.Optional;
import solve.juggernaut.Field;
import solve.juggernaut.JuggernautSolver;
import solve.juggernaut.io.FieldFormat;
import solve.juggernaut.io.JuggernautAnswer;
import solve.text.InputReader;
import solve.text.ProgressLine;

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

  private static JuggernautAnswer solve(Field field, Duration timeLimit) {
    SearchClock clock = new SearchClock(timeLimit, ProgressLine.hidden());
    return new JuggernautAnswer(field, clock.finished(JuggernautSolver.solve(field, clock)));
  }
}

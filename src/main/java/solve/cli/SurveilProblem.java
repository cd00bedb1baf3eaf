package solve.cli;

import static solve.surveil.SurveilSolver.JUDGE_OBSTACLES;

import java.time.Duration;
import java.util.Optional;
import solve.surveil.Corridor;
import solve.surveil.io.CorridorFormat;
import solve.surveil.io.SurveilAnswer;
import solve.text.InputReader;

/** Wires up Avoiding Surveillance, with the contest's three obstacles. */
final class SurveilProblem implements Wiring<Corridor> {
  static final String NAME = "surveil";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Optional<Duration> judgeTimeLimit() {
    return Optional.of(Duration.ofSeconds(2));
  }

  @Override
  public Job plainJob(Source source) {
    return new SurveilJob(source, View.PLAIN, /* bruteForce= */ false, JUDGE_OBSTACLES);
  }

  @Override
  public Corridor read(InputReader in) {
    return CorridorFormat.read(in);
  }

  @Override
  public String answer(Corridor corridor, Duration timeLimit) {
    return SurveilAnswer.of(corridor, JUDGE_OBSTACLES).plain();
  }
}

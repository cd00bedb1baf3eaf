package solve.cli;

import java.time.Duration;
import java.util.Optional;
import solve.cops.Rules;
import solve.cops.io.CopsAnswer;
import solve.cops.io.CopsInput;
import solve.cops.io.MatrixFormat;
import solve.text.InputReader;

/** Wires up Cop and Robber, under the contest's rules. */
final class CopsProblem implements Wiring<CopsInput> {
  static final String NAME = "cops";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Optional<Duration> judgeTimeLimit() {
    return Optional.of(Duration.ofMillis(1_500));
  }

  @Override
  public Job plainJob(Source source) {
    return new CopsJob(source, View.PLAIN, MapFormat.MATRIX, Rules.ROBBER_MUST_MOVE);
  }

  @Override
  public CopsInput read(InputReader in) {
    return MatrixFormat.read(in, Rules.ROBBER_MUST_MOVE);
  }

  @Override
  public String answer(CopsInput input, Duration timeLimit) {
    return CopsAnswer.of(input, Rules.ROBBER_MUST_MOVE).plain();
  }
}

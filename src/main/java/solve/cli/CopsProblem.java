package solve.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import solve.cops.CityMap;
import solve.cops.Rules;
import solve.cops.cases.MapShape;
import solve.cops.cases.SimplerMaps;
import solve.cops.io.CopsAnswer;
import solve.cops.io.CopsExplanation;
import solve.cops.io.CopsInput;
import solve.cops.io.CopsLimits;
import solve.cops.io.MatrixFormat;
import solve.judge.Generator;
import solve.text.InputReader;
import solve.text.Style;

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

  @Override
  public String write(CopsInput input) {
    return MatrixFormat.write(input);
  }

  @Override
  public String explain(CopsInput input) {
    return CopsExplanation.of(CopsAnswer.of(input, Rules.ROBBER_MUST_MOVE), Style.PLAIN);
  }

  @Override
  public Generator<CopsInput> generator() {
    return new Generator<>(
        Stream.of(MapShape.values())
            .map(shape -> new Generator.Shape<>(shape, shape::make))
            .toList(),
        CopsLimits.JUDGE_MIN_CORNERS,
        CopsLimits.JUDGE_MAX_CORNERS,
        CityMap.MAX_CORNERS);
  }

  @Override
  public Stream<CopsInput> simpler(CopsInput input) {
    return SimplerMaps.of(input);
  }

  @Override
  public long weight(CopsInput input) {
    return SimplerMaps.weight(input);
  }
}

package solve.cli;

import static solve.surveil.SurveilSolver.JUDGE_OBSTACLES;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import solve.judge.Generator;
import solve.surveil.Corridor;
import solve.surveil.cases.CorridorShape;
import solve.surveil.cases.SimplerCorridors;
import solve.surveil.io.CorridorFormat;
import solve.surveil.io.SurveilAnswer;
import solve.surveil.io.SurveilExplanation;
import solve.text.InputReader;
import solve.text.Style;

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

  @Override
  public String write(Corridor corridor) {
    return CorridorFormat.write(corridor);
  }

  @Override
  public String explain(Corridor corridor) {
    return SurveilExplanation.of(SurveilAnswer.of(corridor, JUDGE_OBSTACLES), Style.PLAIN);
  }

  @Override
  public Generator<Corridor> generator() {
    return new Generator<>(
        Stream.of(CorridorShape.values())
            .map(shape -> new Generator.Shape<>(shape, shape::make))
            .toList(),
        CorridorFormat.JUDGE_MIN_SIZE,
        CorridorFormat.JUDGE_MAX_SIZE,
        Corridor.MAX_SIZE);
  }

  @Override
  public Stream<Corridor> simpler(Corridor corridor) {
    return SimplerCorridors.of(corridor);
  }

  @Override
  public long weight(Corridor corridor) {
    return SimplerCorridors.weight(corridor);
  }
}

package solve.surveil.cli;

import static solve.surveil.SurveilSolver.JUDGE_OBSTACLES;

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
import solve.input.InputReader;
import solve.judge.Shape;
import solve.judge.Sizes;
import solve.judge.cases.StoredSuite;
import solve.judge.process.Limits;
import solve.surveil.Corridor;
import solve.surveil.SurveilSolver;
import solve.surveil.cases.CorridorShape;
import solve.surveil.cases.SimplerCorridors;
import solve.surveil.io.CorridorFormat;
import solve.surveil.io.SurveilAnswer;
import solve.surveil.io.SurveilExplanation;
import solve.view.Style;

/** The commands' view of Avoiding Surveillance, with the contest's three obstacles. */
public final class SurveilProblem implements CliProblem<Corridor> {
  static final String NAME = "surveil";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Contest contest() {
    Sizes sizes =
        new Sizes(CorridorFormat.JUDGE_MIN_SIZE, CorridorFormat.JUDGE_MAX_SIZE, Corridor.MAX_SIZE);
    return new Contest(
        "18428",
        List.of("surveillance", "감시 피하기"),
        true,
        new Limits(Duration.ofSeconds(2), 256 << 20),
        sizes);
  }

  @Override
  public Map<String, Supplier<Corridor>> suite() {
    return StoredSuite.read(
        CorridorShape.class,
        text -> read(new InputReader(new StringReader(text), /* strict= */ true)));
  }

  @Override
  public Subcommand command() {
    return new SurveilCommand();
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
    return SurveilAnswer.plain(SurveilSolver.canHide(corridor, JUDGE_OBSTACLES));
  }

  @Override
  public void write(Corridor corridor, Consumer<String> out) {
    CorridorFormat.write(corridor, out);
  }

  @Override
  public String explain(Corridor corridor) {
    return SurveilExplanation.why(SurveilAnswer.of(corridor, JUDGE_OBSTACLES), Style.REPORT);
  }

  @Override
  public int size(Corridor input) {
    return input.size();
  }

  @Override
  public List<Shape<Corridor>> shapes() {
    return Stream.of(CorridorShape.values())
        .map(shape -> new Shape<>(shape, size -> size, shape::make))
        .toList();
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

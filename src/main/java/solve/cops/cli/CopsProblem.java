package solve.cops.cli;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.cli.CliProblem;
import solve.cli.Job;
import solve.cli.Source;
import solve.cli.Subcommand;
import solve.cli.View;
import solve.cops.Analysis;
import solve.cops.CityMap;
import solve.cops.CopsSolver;
import solve.cops.Grade;
import solve.cops.cases.MapShape;
import solve.cops.cases.MapSubtask;
import solve.cops.cases.SimplerMaps;
import solve.cops.cases.StoredCase;
import solve.cops.io.CopsAnswer;
import solve.cops.io.CopsExplanation;
import solve.cops.io.CopsInput;
import solve.cops.io.CopsLimits;
import solve.cops.io.MatrixFormat;
import solve.input.InputReader;
import solve.judge.Referee;
import solve.judge.Shape;
import solve.judge.Sizes;
import solve.judge.Subtask;
import solve.judge.cases.StoredSuite;
import solve.judge.process.Limits;
import solve.view.Style;

/** Adapts Cop and Robber, under the contest's rules, to the commands that all problems share. */
public final class CopsProblem implements CliProblem<CopsInput> {
  static final String NAME = "cops";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Contest contest() {
    Sizes sizes =
        new Sizes(CopsLimits.JUDGE_MIN_CORNERS, CopsLimits.JUDGE_MAX_CORNERS, CityMap.MAX_CORNERS);
    return new Contest(
        "coprobber", List.of(), false, new Limits(Duration.ofMillis(1_500), 256 << 20), sizes);
  }

  @Override
  public Optional<String> impliedAnswer(CopsInput input) {
    return Optional.of(Grade.Verdict.OK + "\n").filter(answer -> input.graded());
  }

  /** Returns the four subtasks. In the last two, a right start with a failed chase earns 30%. */
  @Override
  public List<Subtask<CopsInput>> subtasks() {
    return List.of(
        subtask("trees", 16, 0, MapSubtask.TREES),
        subtask("grids", 14, 0, MapSubtask.GRIDS),
        subtask("N <= 100", 30, 9, MapSubtask.SMALL),
        subtask("all maps", 40, 12, MapSubtask.ALL));
  }

  private static Subtask<CopsInput> subtask(
      String title, int points, int partial, MapSubtask maps) {
    return new Subtask<>(
        title,
        points,
        partial,
        input -> maps.fits(input.map()),
        shapesOf(maps.shapes()),
        new Sizes(maps.leastSize(), maps.mostSize(), maps.mostSize()));
  }

  private static List<Shape<CopsInput>> shapesOf(List<MapShape> shapes) {
    return shapes.stream().map(shape -> new Shape<>(shape, shape::sizeFor, shape::make)).toList();
  }

  @Override
  public boolean isPartial(String output) {
    return output.lines().findFirst().orElse("").strip().equals(Grade.Verdict.PARTFAIL.name());
  }

  @Override
  public Optional<Referee<CopsInput>> referee() {
    return Optional.of(new CopsReferee());
  }

  @Override
  public Map<String, Supplier<CopsInput>> suite() {
    return StoredSuite.read(StoredCase.class, StoredCase::parse);
  }

  @Override
  public Subcommand command() {
    return new CopsCommand();
  }

  @Override
  public Job plainJob(Source source) {
    return new CopsJob(
        source, View.PLAIN, CopsJob.DEFAULT_FORMAT, CopsJob.DEFAULT_RULES, /* echoes= */ false);
  }

  @Override
  public CopsInput read(InputReader in) {
    return MatrixFormat.read(in, CopsJob.DEFAULT_RULES);
  }

  @Override
  public String answer(CopsInput input, Duration timeLimit) {
    return CopsAnswer.of(input, CopsJob.DEFAULT_RULES).plain();
  }

  /** Returns whether the input is a bare map and the answer is a start from which the cop wins. */
  @Override
  public boolean isAlsoRight(CopsInput input, String answer) {
    int corners = input.map().corners();
    int start = answer.matches("\\d{1,9}\\s*") ? Integer.parseInt(answer.strip()) : corners;
    if (input.graded() || start >= corners) {
      return false;
    }
    Analysis analysis = CopsSolver.analyse(input.map(), CopsJob.DEFAULT_RULES);
    return IntStream.range(0, corners)
        .allMatch(robber -> robber == start || analysis.moves(start, robber) != Analysis.NEVER);
  }

  @Override
  public void write(CopsInput input, Consumer<String> out) {
    MatrixFormat.write(input, out);
  }

  @Override
  public String explain(CopsInput input) {
    return CopsExplanation.why(CopsAnswer.of(input, CopsJob.DEFAULT_RULES), Style.REPORT);
  }

  /** Returns whether a line is the reason under FAIL or PARTFAIL. Each grader words its own. */
  @Override
  public boolean isReason(long number, String above) {
    return number == 2 && (above.equals("FAIL") || above.equals("PARTFAIL"));
  }

  @Override
  public int size(CopsInput input) {
    return input.map().corners();
  }

  @Override
  public List<Shape<CopsInput>> shapes() {
    return shapesOf(List.of(MapShape.values()));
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

package solve.cops.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.cops.Analysis;
import solve.cops.CityMap;
import solve.cops.Cop;
import solve.cops.CopsSolver;
import solve.cops.Grade;
import solve.cops.Grader;
import solve.cops.Robber;
import solve.cops.Rules;
import solve.cops.Ruling;
import solve.cops.io.CopsInput;
import solve.cops.io.CopsLimits;
import solve.cops.io.MatrixFormat;
import solve.cops.io.OwnChase;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.Text;
import solve.judge.Referee;
import solve.judge.Verdict;

/** Referees a submitted cop, over the protocol of {@code solve cops --interactive}. */
final class CopsReferee implements Referee<CopsInput> {
  /** The query sent after the game. A driver answers 1 if the submission changed the matrix. */
  private static final String IS_ARRAY_CHANGED = "-1\n";

  private static final String CHANGED =
      "it changes the array of alleys: the contest's grader checks moves against that very array, so it may fail there";

  @Override
  public List<String> macros() {
    return List.of("EVAL");
  }

  @Override
  public List<String> functions() {
    return List.of("start", "nextMove");
  }

  @Override
  public List<String> headers() {
    return List.of("coprobber.h");
  }

  @Override
  public Optional<Driver> driver(String language) {
    return switch (language) {
      case "C", "C++" ->
          driver("driver.c", "int start(int N, bool A[MAX_N][MAX_N])", "int nextMove(int R)");
      case "Java" ->
          driver("SolveDriver.java", "int start(int n, boolean[][] a)", "int nextMove(int r)");
      case "Python" -> driver("driver.py", "def start(n, a)", "def nextMove(r)");
      default -> Optional.empty();
    };
  }

  private static Optional<Driver> driver(String file, String start, String nextMove) {
    return Optional.of(new Driver(file, Map.of("start", start, "nextMove", nextMove)));
  }

  @Override
  public String file(String name) {
    try (InputStream in = CopsReferee.class.getResourceAsStream(name)) {
      return Text.decode(in.readAllBytes());
    } catch (IOException e) {
      throw new FileException("read " + name, e);
    }
  }

  /** Returns the game for an input. A bare map gets the robber who lasts longest. */
  @Override
  public Game game(CopsInput input) {
    CityMap map = input.map();
    if (map.corners() > CopsLimits.JUDGE_MAX_CORNERS) {
      throw new InputException(
          "a solution's arrays hold "
              + CopsLimits.JUDGE_MAX_CORNERS
              + " corners, not "
              + map.corners());
    }
    // A generated case's robber has solved the map already.
    Analysis analysis =
        input.robber() instanceof Analysis solved
            ? solved
            : CopsSolver.analyse(map, Rules.ROBBER_MUST_MOVE);
    if (input.graded() && (input.robber() == null) != (analysis.copStart() < 0)) {
      throw new InputException("the grader file's flag is wrong");
    }
    Robber robber = input.graded() ? input.robber() : analysis.copStart() < 0 ? null : analysis;
    return new Match(map, MatrixFormat.write(CopsInput.bare(map)), analysis, robber);
  }

  private record Match(CityMap map, String matrix, Analysis analysis, @Nullable Robber robber)
      implements Game {
    @Override
    public Decision play(Function<String, OptionalInt> driver) {
      RemoteCop cop = new RemoteCop(matrix, driver);
      Ruling ruling = Grader.grade(map, cop, robber);
      boolean isRight = ruling.verdict() == Grade.Verdict.OK;
      boolean changed = !cop.brokeOff && driver.apply(IS_ARRAY_CHANGED).orElse(0) == 1;
      return new Decision(
          cop.brokeOff ? Verdict.RE : isRight ? Verdict.AC : Verdict.WA,
          isRight ? "" : ruling.verdict() + ": " + ruling.reason(),
          ruling.verdict() == Grade.Verdict.PARTFAIL,
          () ->
              OwnChase.of(
                  map,
                  analysis,
                  ruling,
                  cop.brokeOff ? OptionalInt.empty() : OptionalInt.of(cop.last)),
          changed ? List.of(CHANGED) : List.of());
    }
  }

  /** The submission as a {@link Cop}. If it gives no answer, an illegal move ends the game. */
  private static final class RemoteCop implements Cop {
    private final String matrix;
    private final Function<String, OptionalInt> driver;
    private int last;
    private boolean brokeOff;

    RemoteCop(String matrix, Function<String, OptionalInt> driver) {
      this.matrix = matrix;
      this.driver = driver;
    }

    @Override
    public int start(int n, boolean[][] a) {
      return ask(matrix);
    }

    @Override
    public int nextMove(int robber) {
      return ask(robber + "\n");
    }

    private int ask(String lines) {
      OptionalInt answer = driver.apply(lines);
      brokeOff = answer.isEmpty();
      last = answer.orElse(Integer.MIN_VALUE);
      return last;
    }
  }
}

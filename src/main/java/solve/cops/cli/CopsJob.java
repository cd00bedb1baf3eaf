package solve.cops.cli;

import java.io.Reader;
import java.util.function.Consumer;
import solve.cli.Job;
import solve.cli.Source;
import solve.cli.Status;
import solve.cli.VerifyJob;
import solve.cli.View;
import solve.console.Streams;
import solve.cops.CityMap;
import solve.cops.CopsSolver;
import solve.cops.Rules;
import solve.cops.io.CopsAnswer;
import solve.cops.io.CopsDot;
import solve.cops.io.CopsExplanation;
import solve.cops.io.CopsInput;
import solve.cops.io.CopsJson;
import solve.cops.io.MatrixFormat;
import solve.cops.proof.MapChecker;
import solve.cops.proof.MapProver;
import solve.input.InputException;
import solve.view.Style;

/** Answers a map, a grader file or a stream of graphs. */
record CopsJob(Source source, View view, MapFormat format, Rules rules, boolean echoes)
    implements Job, VerifyJob.Checker, Census.Solver {
  static final MapFormat DEFAULT_FORMAT = MapFormat.MATRIX;
  static final Rules DEFAULT_RULES = Rules.ROBBER_MUST_MOVE;

  @Override
  public int run(Streams streams) throws InterruptedException {
    if (format != MapFormat.MATRIX && view != View.PROOF) {
      Census.answerAll(this, source, format, echoes, streams);
      return Status.OK;
    }
    CopsInput input = read(streams);
    streams.progress().count("solving");
    if (view == View.PROOF) {
      MapProver.prove(input.map(), rules, streams);
      return Status.OK;
    }
    CopsAnswer answer = CopsAnswer.of(input, rules);
    show(answer, streams.style(), streams);
    return answer.failed() ? Status.FAILED : Status.OK;
  }

  @Override
  public String verify(Streams streams, Reader certificate) {
    CityMap map = read(streams).map();
    streams.progress().count("verifying");
    return MapChecker.check(map, rules, certificate);
  }

  private CopsInput read(Streams streams) {
    if (format != MapFormat.MATRIX) {
      return CopsInput.bare(format.readBare(source, streams));
    }
    try {
      return MatrixFormat.read(source.reader(streams, format.awaited), rules);
    } catch (InputException e) {
      throw MapFormat.hinted(e);
    }
  }

  @Override
  public void answer(CityMap map, Style style, Consumer<String> out) {
    if (view == View.PLAIN) {
      out.accept(CopsSolver.bestStart(map, rules) + "\n");
    } else {
      show(CopsAnswer.of(CopsInput.bare(map), rules), style, out);
    }
  }

  @Override
  public String answerWithNoCorner() {
    return switch (view) {
      case EXPLANATION -> "-1\n\nThe cop has no corner to start on.\n";
      case JSON -> "{\"copWins\":false,\"start\":-1,\"robberStart\":[]}\n";
      case PICTURE -> "graph cops {\n}\n";
      default -> "-1\n";
    };
  }

  private void show(CopsAnswer answer, Style style, Consumer<String> out) {
    switch (view) {
      case EXPLANATION -> out.accept(CopsExplanation.of(answer, style));
      case JSON -> CopsJson.write(answer, out);
      case PICTURE -> CopsDot.write(answer, out);
      default -> out.accept(answer.plain());
    }
  }
}

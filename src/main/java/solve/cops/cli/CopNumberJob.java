package solve.cops.cli;

import java.io.Reader;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import solve.cli.Job;
import solve.cli.Source;
import solve.cli.Status;
import solve.cli.VerifyJob;
import solve.cli.View;
import solve.console.Streams;
import solve.cops.CityMap;
import solve.cops.CopNumberBounds;
import solve.cops.GameTooLargeException;
import solve.cops.Rules;
import solve.cops.TeamCapture;
import solve.cops.TeamSolver;
import solve.cops.io.Graph6Reader;
import solve.cops.io.TeamViews;
import solve.cops.proof.CopNumberChecker;
import solve.cops.proof.CopNumberProver;
import solve.input.InputException;
import solve.judge.UnfinishedException;
import solve.view.Style;
import solve.view.Words;

/**
 * Finds the cop number of a bare map, or of each graph of a stream.
 *
 * @param timeLimit for each graph; with one, bounds are an answer too
 */
record CopNumberJob(
    Source source,
    View view,
    MapFormat format,
    Rules rules,
    boolean echoes,
    Optional<Duration> timeLimit)
    implements Job, VerifyJob.Checker {

  @Override
  public int run(Streams streams) throws InterruptedException {
    if (view == View.PROOF) {
      Optional<String> obstacle =
          CopNumberProver.prove(
              readOne(streams), rules, new BoundsClock(timeLimit, streams.progress()), streams);
      if (obstacle.isPresent()) {
        throw new UnfinishedException(obstacle.get() + TeamJob.HEAP_ADVICE);
      }
      return Status.OK;
    }
    AtomicLong open = new AtomicLong();
    Census.answerAll(new Answers(streams, open), source, format, echoes, streams);
    if (open.get() > 0) {
      throw new UnfinishedException(
          "only bounds are proved for "
              + Words.count(open.get(), "graph")
              + ": --explain says what ran out; raise --time-limit or the heap"
              + TeamJob.HEAP_ADVICE);
    }
    return Status.OK;
  }

  @Override
  public String verify(Streams streams, Reader certificate) {
    List<BitSet> map = readOne(streams);
    streams.progress().count("verifying");
    return CopNumberChecker.check(map, rules, certificate);
  }

  private List<BitSet> readOne(Streams streams) {
    if (format != MapFormat.GRAPH6) {
      return CopNumberChecker.neighboursIn(format.readBare(source, streams));
    }
    Graph6Reader graphs = new Graph6Reader(source.open(streams, format.awaited), source.strict());
    if (graphs.hasNext()) {
      Optional<CityMap> map = graphs.next(null);
      if (!graphs.hasNext()) {
        return map.map(CopNumberChecker::neighboursIn).orElse(List.of());
      }
    }
    throw new InputException(
        "a certificate is for exactly one graph, but the input has none or several");
  }

  /** It counts the graphs that stay {@code open}. */
  private final class Answers implements Census.Solver {
    private final Streams streams;
    private final AtomicLong open;

    Answers(Streams streams, AtomicLong open) {
      this.streams = streams;
      this.open = open;
    }

    @Override
    public void answer(CityMap map, Style style, Consumer<String> out) {
      BoundsClock clock = new BoundsClock(timeLimit, streams.progress());
      CopNumberBounds bounds = TeamSolver.copNumberBounds(map, rules, clock);
      if (!bounds.isExact() && timeLimit.isEmpty()) {
        throw new UnfinishedException(
            "the cop number is "
                + TeamViews.range(bounds)
                + ": "
                + bounds.obstacle().orElseThrow()
                + TeamJob.HEAP_ADVICE);
      }
      if (!bounds.isExact()) {
        open.incrementAndGet();
      }
      switch (view) {
        case JSON -> TeamViews.json(bounds, bestChase(map, bounds, clock), out);
        case EXPLANATION ->
            out.accept(TeamViews.explanation(bounds, bestChase(map, bounds, clock), style));
        default -> out.accept(TeamViews.range(bounds) + "\n");
      }
    }

    /** It takes the whole game, which may be out of reach though the number is known. */
    private Optional<TeamCapture> bestChase(
        CityMap map, CopNumberBounds bounds, BoundsClock clock) {
      int cops = bounds.atMost();
      try {
        return bounds.isExact()
            ? TeamSolver.solve(map, rules, cops, () -> clock.keepGoing(cops, cops))
            : Optional.empty();
      } catch (GameTooLargeException | OutOfMemoryError outOfReach) {
        return Optional.empty();
      }
    }

    @Override
    public String answerWithNoCorner() {
      return switch (view) {
        case JSON -> "{\"copWins\":false,\"copNumber\":0}\n";
        case EXPLANATION -> "0\n\nThere is no corner to start on.\n";
        default -> "0\n";
      };
    }
  }
}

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
import solve.console.SearchClock;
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
import solve.cops.team.Budget;
import solve.view.Style;
import solve.view.Words;

/**
 * Finds the cop number of a bare map, or of each graph of a stream.
 *
 * @param timeLimit the limit for each graph; if present, bounds are printed for an unfinished one
 */
record CopNumberJob(
    Source source,
    View view,
    MapFormat format,
    Rules rules,
    boolean echoes,
    Optional<Duration> timeLimit)
    implements Job, VerifyJob.Checker {
  private static final Duration FOR_EVER = Duration.ofNanos(Long.MAX_VALUE);

  @Override
  public int run(Streams streams) throws InterruptedException {

    if (view == View.PROOF) {
      try {
        CopNumberProver.prove(readOne(streams), rules, clock(streams)::keepGoing, streams);
      } catch (Budget.Exhausted e) {
        throw TeamJob.unfinished(String.valueOf(e.getMessage()), e.ofMemory);
      }
      return Status.OK;
    }
    Answers answers = new Answers(streams);
    Census.answerAll(answers, source, format, echoes, streams);
    if (answers.open.get() > 0) {
      throw TeamJob.unfinished(
          "only bounds are proved for "
              + Words.count(answers.open.get(), "graph")
              + (answers.lackedMemory
                  ? ": the memory ran out, and --explain says where"
                  : ": the time ran out; raise --time-limit"),
          answers.lackedMemory);
    }
    return Status.OK;
  }

  @Override
  public String verify(Streams streams, Reader certificate) {

    List<BitSet> map = readOne(streams);
    streams.progress().count("verifying");
    return CopNumberChecker.check(map, rules, certificate);
  }

  private SearchClock clock(Streams streams) {
    return new SearchClock(timeLimit.orElse(FOR_EVER), streams.progress(), "cop number %s..%s");
  }

  private List<BitSet> readOne(Streams streams) {
    if (format != MapFormat.GRAPH6) {
      return CopNumberChecker.neighboursIn(format.readBare(source, streams));
    }
    return MapFormat.hinted(
            () -> new Graph6Reader(source.open(streams, format.awaited), source.strict()).only())
        .map(CopNumberChecker::neighboursIn)
        .orElse(List.of());
  }

  /** Answers each graph, and counts in {@code open} those for which only bounds are proved. */
  private final class Answers implements Census.Solver {
    private final Streams streams;
    private final AtomicLong open = new AtomicLong();
    private volatile boolean lackedMemory;

    Answers(Streams streams) {
      this.streams = streams;
    }

    @Override
    public View view() {
      return view;
    }

    @Override
    public void answer(CityMap map, Style style, Consumer<String> out) {
      SearchClock clock = clock(streams);
      CopNumberBounds bounds = TeamSolver.copNumberBounds(map, rules, clock::keepGoing);
      if (!bounds.isExact() && timeLimit.isEmpty()) {
        throw TeamJob.unfinished(
            "the cop number is " + TeamViews.range(bounds) + ": " + bounds.obstacle().orElseThrow(),
            true);
      }
      if (!bounds.isExact()) {
        open.incrementAndGet();
        if (!clock.hasExpired()) {
          lackedMemory = true;
        }
      }
      switch (view) {
        case JSON -> TeamViews.json(bounds, bestChase(map, bounds, clock), out);
        case EXPLANATION ->
            out.accept(TeamViews.explanation(bounds, bestChase(map, bounds, clock), style));
        default -> out.accept(TeamViews.range(bounds) + "\n");
      }
    }

    /**
     * Returns an optimal chase, or empty if the cop number is not exact or the full game, which the
     * chase needs, is out of reach.
     */
    private Optional<TeamCapture> bestChase(
        CityMap map, CopNumberBounds bounds, SearchClock clock) {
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

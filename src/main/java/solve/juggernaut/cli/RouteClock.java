package solve.juggernaut.cli;

import java.time.Duration;
import solve.console.ProgressLine;
import solve.console.SearchClock;
import solve.judge.UnfinishedException;
import solve.juggernaut.Outcome;
import solve.juggernaut.SearchMonitor;
import solve.view.Words;

/** The clock of a search for a route. */
final class RouteClock extends SearchClock implements SearchMonitor {
  private static final String GAP = "best route %s, lower bound %s";

  RouteClock(Duration limit, ProgressLine progress) {
    super(limit, progress, GAP);
  }

  /** Throws if the outcome is unfinished, with a message that ends in {@code advice}. */
  void requireProof(Outcome outcome, String advice) {
    progress.clear();
    if (outcome instanceof Outcome.Unfinished open) {
      String gap = GAP.formatted(open.best().seconds(), open.lowerBound());
      throw new UnfinishedException(
          "no proof within " + Words.seconds(limit) + " s: " + gap + "; " + advice);
    }
  }
}

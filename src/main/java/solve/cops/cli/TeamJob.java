package solve.cops.cli;

import java.util.function.Consumer;
import solve.cli.Job;
import solve.cli.Source;
import solve.cli.Status;
import solve.cli.View;
import solve.console.Streams;
import solve.cops.CityMap;
import solve.cops.GameTooLargeException;
import solve.cops.Rules;
import solve.cops.TeamSolver;
import solve.cops.io.TeamViews;
import solve.judge.UnfinishedException;
import solve.view.Style;

/** Answers a bare map or a stream of graphs, for a given number of cops. */
record TeamJob(Source source, View view, MapFormat format, Rules rules, int cops, boolean echoes)
    implements Job, Census.Solver {
  /**
   * Returns the exception for an unfinished search, with how to raise the heap if it lacked memory.
   * The solvers know what they lack, but only the command line knows the remedy.
   */
  static UnfinishedException unfinished(String message, boolean lacksMemory) {
    return new UnfinishedException(
        message + (lacksMemory ? " (the heap is set as in SOLVE_JAVA_OPTS=-Xmx8g)" : ""));
  }

  @Override
  public int run(Streams streams) throws InterruptedException {
    try {
      Census.answerAll(this, source, format, echoes, streams);
    } catch (GameTooLargeException e) {
      throw unfinished(String.valueOf(e.getMessage()), true);
    }
    return Status.OK;
  }

  @Override
  public void answer(CityMap map, Style style, Consumer<String> out) {
    switch (view) {
      case JSON -> TeamViews.json(TeamSolver.solve(map, rules, cops), out).end();
      case EXPLANATION ->
          out.accept(TeamViews.explanation(cops, TeamSolver.solve(map, rules, cops), style));
      default -> out.accept(TeamViews.plain(TeamSolver.bestStarts(map, rules, cops)));
    }
  }

  @Override
  public String answerWithNoCorner() {
    return switch (view) {
      case JSON -> "{\"copWins\":false}\n";
      case EXPLANATION -> "-1\n\nThere is no corner to start on.\n";
      default -> "-1\n";
    };
  }
}

package solve.cops.io;

import java.util.List;
import java.util.OptionalInt;
import solve.cops.Analysis;
import solve.cops.Chase;
import solve.cops.CityMap;
import solve.cops.CopsSolver;
import solve.cops.Outcome;
import solve.cops.Ruling;
import solve.view.Style;
import solve.view.Words;

/** Reports the game that a submitted cop played, with its first wrong move, on one screen. */
public final class OwnChase {
  private static final int MAP_LINES = 3;
  private static final int LINE_LENGTH = 76;

  /** How many moves are shown at the start, up to the first wrong move, and at the end. */
  private static final int AROUND = 3;

  private final CityMap map;
  private final Analysis analysis;
  private final List<Integer> cop;
  private final List<Integer> robber;

  private OwnChase(CityMap map, Analysis analysis, Chase chase) {
    this.map = map;
    this.analysis = analysis;
    cop = chase.cop();
    robber = chase.robber();
  }

  /** Returns the report. {@code last} is the cop's last answer, legal or not; empty if it quit. */
  public static String of(CityMap map, Analysis analysis, Ruling ruling, OptionalInt last) {
    OwnChase game = new OwnChase(map, analysis, ruling.chase());
    if (!game.cop.isEmpty()) {
      return game.alleys() + "Your cop's own chase:\n" + game.chase(last);
    }
    return game.alleys()
        + (last.isEmpty() ? "Your start gave no corner.\n" : game.wrongStart(last.getAsInt()));
  }

  private String alleys() {
    StringBuilder text =
        new StringBuilder(
            "The map has " + Words.count(map.corners(), "corner") + ", and these alleys:\n ");
    int lines = 1;
    int leftOut = 0;
    for (int u = 0; u < map.corners(); u++) {
      for (int v : map.neighbours(u)) {
        boolean full = text.length() - text.lastIndexOf("\n") > LINE_LENGTH;
        if (u < v && full && lines == MAP_LINES) {
          leftOut++;
        } else if (u < v) {
          lines += full ? 1 : 0;
          text.append(full ? "\n  " : " ").append(u).append('-').append(v);
        }
      }
    }
    return text + (leftOut > 0 ? "\n  and " + leftOut + " more\n" : "\n");
  }

  private String wrongStart(int start) {
    String returned =
        "Your start returned "
            + start
            + (start == -1 || map.hasCorner(start) ? ".\n" : ", which is no corner.\n");
    return returned
        + (CopsSolver.solve(map) instanceof Outcome.Capture capture
            ? CopsExplanation.capture(capture, null, Style.REPORT)
            : CopsExplanation.escape(
                map, map.hasCorner(start) ? start : 0, analysis, Style.REPORT));
  }

  private String chase(OptionalInt last) {
    // If the cop has moved last, a position repeated. Otherwise the cop owed one more move.
    boolean repeated = cop.size() > robber.size();
    int end = repeated ? cop.size() - 1 : cop.size();
    int fault = 1;
    while (fault < cop.size() && bringsCaptureNearer(fault)) {
      fault++;
    }
    StringBuilder text = new StringBuilder();
    int width = ("move " + end).length() + 2;
    for (int move = 0; move <= end; move++) {
      if (!isShown(move, fault, end)) {
        text.append(isShown(move - 1, fault, end) ? "  ...\n" : "");
        continue;
      }
      text.append("  ").append(Words.padRight(move == 0 ? "start" : "move " + move, width));
      text.append(
              move < end
                  ? CopsExplanation.turn(new Chase(cop, robber), move, Style.REPORT)
                  : lastTurn(repeated, last))
          .append('\n');
      if (move == fault) {
        text.append(" ".repeat(width + 2)).append(advice(move)).append('\n');
      }
    }
    return text.toString();
  }

  private static boolean isShown(int move, int fault, int end) {
    return move < AROUND || (move > fault - AROUND && move <= fault + 1) || move > end - AROUND;
  }

  private String lastTurn(boolean repeated, OptionalInt last) {
    if (repeated) {
      return "cop " + CopsExplanation.step(cop, cop.size() - 1) + ": both have stood so before";
    }
    return last.isEmpty()
        ? "nextMove gave no corner"
        : "cop " + cop.get(cop.size() - 1) + " -> " + last.getAsInt() + ": no alley leads there";
  }

  private boolean bringsCaptureNearer(int move) {
    int from = robber.get(move - 1);
    return analysis.moves(cop.get(move), analysis.move(cop.get(move), from))
        < analysis.moves(cop.get(move - 1), from);
  }

  private String advice(int move) {
    int from = cop.get(move - 1);
    int target = robber.get(move - 1);
    int better = analysis.copMove(from, target);
    return "^ "
        + (move < cop.size() ? "the capture is no nearer; better: " : "better: ")
        + (better == from ? "wait on " + from : from + " -> " + better)
        + ", which wins in "
        + Words.count(analysis.moves(from, target), "move");
  }
}

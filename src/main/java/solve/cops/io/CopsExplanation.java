package solve.cops.io;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.cops.Chase;
import solve.cops.CityMap;
import solve.cops.Grade;
import solve.cops.Outcome;
import solve.cops.Robber;
import solve.view.Listing;
import solve.view.Style;
import solve.view.Words;

/** Explains an answer in text: the chase, or how the robber escapes. */
public final class CopsExplanation {
  private static final int MOST_STARTS = 12;

  private CopsExplanation() {}

  public static String of(CopsAnswer answer, Style style) {
    return answer.plain() + "\n" + why(answer, style);
  }

  public static String why(CopsAnswer answer, Style style) {
    return answer.outcome() instanceof Outcome.Capture capture
        ? capture(capture, answer.grade(), style)
        : escape(answer.map(), 0, ((Outcome.Escape) answer.outcome()).robber(), style);
  }

  static String capture(Outcome.Capture capture, @Nullable Grade grade, Style style) {
    boolean fromTable = grade != null && grade.verdict() != Grade.Verdict.FAIL;
    return "The cop wins. From corner "
        + capture.start()
        + " she needs at most "
        + Words.count(capture.moves(), "move")
        + ", and no start is better.\n"
        + (fromTable ? "Against the file's robber:\n" : "Against the robber who lasts longest:\n")
        + moves(capture.chase(), style);
  }

  static String escape(CityMap map, int cop, Robber robber, Style style) {
    FruitlessChase loop = FruitlessChase.of(map, cop, robber);
    String starts =
        "The robber escapes. Wherever the cop starts, he has a safe start:\n"
            + safeStarts(map.corners(), robber, style);
    if (!map.isConnected()) {
      return starts
          + "The map is in pieces: no way leads from corner "
          + cop
          + " to corner "
          + loop.chase().robber().get(0)
          + ".\n";
    }
    return starts
        + "A cop who runs straight at him gets nowhere:\n"
        + moves(loop.chase(), style)
        + "Both stand where they stood "
        + (loop.repeats() == 0 ? "at the start" : "after move " + loop.repeats())
        + ", so he can loop for ever.\n";
  }

  private static String safeStarts(int corners, Robber robber, Style style) {
    StringBuilder cops = new StringBuilder();
    StringBuilder robbers = new StringBuilder();
    int width = Integer.toString(corners - 1).length() + 1;
    for (int cop = 0; cop < Math.min(corners, MOST_STARTS); cop++) {
      cops.append(Words.padLeft(Integer.toString(cop), width));
      robbers.append(Words.padLeft(Integer.toString(robber.start(cop)), width));
    }
    String more = corners > MOST_STARTS ? " ..." + style.whereToSeeAll() : "";
    return "  "
        + style.blue("cop   " + cops)
        + "\n  "
        + style.red("robber" + robbers)
        + more
        + "\n";
  }

  private static String moves(Chase chase, Style style) {
    int width = ("move " + (chase.cop().size() - 1)).length() + 2;
    return Listing.lines(
        chase.cop().size(),
        style,
        move ->
            Words.padRight(move == 0 ? "start" : "move " + move, width) + turn(chase, move, style));
  }

  static String turn(Chase chase, int move, Style style) {
    String cop = style.blue("cop " + step(chase.cop(), move));
    if (move == chase.robber().size()) {
      return cop + " and catches him";
    }
    boolean caught = chase.robber().get(move).equals(chase.cop().get(move));
    return cop
        + ", "
        + style.red("robber " + step(chase.robber(), move))
        + (caught ? ", her corner: caught" : "");
  }

  static String step(List<Integer> corners, int move) {
    int to = corners.get(move);
    if (move == 0) {
      return "on " + to;
    }
    int from = corners.get(move - 1);
    return from == to ? "waits on " + to : from + " -> " + to;
  }
}

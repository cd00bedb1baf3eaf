package solve.cops.io;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import solve.cops.CopNumberBounds;
import solve.cops.TeamCapture;
import solve.view.JsonLine;
import solve.view.Listing;
import solve.view.Style;
import solve.view.Words;

/** Formats the answer for several cops: plain, as JSON, or explained. */
public final class TeamViews {
  private TeamViews() {}

  public static String plain(List<Integer> starts) {
    return (starts.isEmpty() ? "-1" : join(starts, " ")) + "\n";
  }

  /** Returns the cop number, or its bounds in the form "2..4". */
  public static String range(CopNumberBounds bounds) {
    return bounds.isExact()
        ? Integer.toString(bounds.atMost())
        : bounds.atLeast() + ".." + bounds.atMost();
  }

  /** Writes the outcome's JSON fields, and returns the line for the caller to end. */
  public static JsonLine json(Optional<TeamCapture> outcome, Consumer<String> out) {
    JsonLine json = new JsonLine(out).add("copWins", outcome.isPresent());
    outcome.ifPresent(
        capture ->
            json.add("starts", capture.starts(), corner -> corner)
                .add("moves", capture.moves())
                .add("cops", capture.cops(), team -> "[" + join(team, ",") + "]")
                .add("robber", capture.robber(), corner -> corner));
    return json;
  }

  public static void json(
      CopNumberBounds bounds, Optional<TeamCapture> chase, Consumer<String> out) {
    if (bounds.isExact()) {
      (chase.isPresent() ? json(chase, out) : new JsonLine(out))
          .add("copNumber", bounds.atMost())
          .end();
    } else {
      new JsonLine(out)
          .add("copNumberAtLeast", bounds.atLeast())
          .add("copNumberAtMost", bounds.atMost())
          .end();
    }
  }

  public static String explanation(int cops, Optional<TeamCapture> outcome, Style style) {
    return plain(outcome.map(TeamCapture::starts).orElse(List.of()))
        + "\n"
        + outcome.map(capture -> chase(capture, style)).orElse(escapes(cops));
  }

  public static String explanation(
      CopNumberBounds bounds, Optional<TeamCapture> chase, Style style) {
    String end =
        bounds
            .obstacle()
            .map(obstacle -> "The rest is open, since " + obstacle + ".\n")
            .orElse("Their best chase takes the whole game, which is out of reach.\n");
    return range(bounds)
        + "\n\n"
        + String.join("\n", bounds.reasons())
        + "\n"
        + chase.map(capture -> chase(capture, style)).orElse(end);
  }

  private static String chase(TeamCapture capture, Style style) {
    int cops = capture.starts().size();
    int width = ("move " + capture.moves()).length() + 2;
    return "With "
        + Words.count(cops, "cop")
        + " on "
        + join(capture.starts(), ", ")
        + " he is caught within "
        + Words.count(capture.moves(), "move")
        + ", and no start is better.\nAgainst the robber who lasts longest:\n"
        + Listing.lines(
            capture.cops().size(),
            style,
            move ->
                Words.padRight(move == 0 ? "start" : "move " + move, width)
                    + turn(capture, move, style));
  }

  private static String escapes(int cops) {
    return "The robber escapes "
        + Words.count(cops, "cop")
        + ": he has a safe answer to every start and every move.\n";
  }

  private static String turn(TeamCapture capture, int move, Style style) {
    List<Integer> team = capture.cops().get(move);
    String cops =
        style.blue(
            (team.size() == 1 ? "cop " : "cops ") + (move == 0 ? "on " : "to ") + join(team, ", "));
    if (move == capture.robber().size()) {
      return cops + ": caught";
    }
    return cops
        + "; "
        + style.red("robber " + CopsExplanation.step(capture.robber(), move))
        + (team.contains(capture.robber().get(move)) ? ": caught" : "");
  }

  private static String join(List<Integer> corners, String between) {
    StringJoiner text = new StringJoiner(between);
    corners.forEach(corner -> text.add(corner.toString()));
    return text.toString();
  }
}

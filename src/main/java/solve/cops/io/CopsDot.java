package solve.cops.io;

import static solve.view.GridPicture.BLUE;
import static solve.view.GridPicture.GREY;
import static solve.view.GridPicture.RED;

import java.util.List;
import java.util.function.Consumer;
import solve.cops.Chase;
import solve.cops.CityMap;
import solve.cops.Outcome;
import solve.view.Words;

/** Writes the map, both players' starts and the chase in Graphviz's DOT language. */
public final class CopsDot {
  private static final String HEADER =
      """
      graph cops {
        graph [layout=neato, overlap=false, sep="+20", bgcolor=white, pad=0.25, fontname="sans-serif", fontsize=12];
        node [shape=circle, width=0.4, margin=0, fontname="sans-serif"];
        edge [color="%s", len=1.4, fontname="sans-serif", fontsize=11];
        label="\\n%s\\nCop: blue square, solid arrows. Robber: red circle, dashed arrows.\\nThe arrows are numbered by move.";
      """;

  private static final String START =
      "  %s [shape=%s, style=filled, color=\"%s\", fontcolor=white];\n";
  private static final String MOVE =
      "  %s -- %s [dir=forward, style=%s, penwidth=1.6, color=\"%s\", fontcolor=\"%<s\", label=\" %s \"];\n";

  private CopsDot() {}

  public static void write(CopsAnswer answer, Consumer<String> out) {
    CityMap map = answer.map();
    Chase chase;
    String caption;
    if (answer.outcome() instanceof Outcome.Capture capture) {
      chase = capture.chase();
      caption = "The cop wins in at most " + Words.count(capture.moves(), "move") + ".";
    } else {
      chase = FruitlessChase.of(map, 0, ((Outcome.Escape) answer.outcome()).robber()).chase();
      caption =
          map.isConnected()
              ? "The robber escapes: the position repeats."
              : "The robber escapes: the map is in pieces.";
    }
    StringBuilder dot = new StringBuilder(HEADER.formatted(GREY, caption));
    for (int corner = 0; corner < map.corners(); corner++) {
      dot.append("  " + corner + ";\n");
      for (int neighbour : map.neighbours(corner)) {
        if (neighbour < corner) {
          dot.append("  " + neighbour + " -- " + corner + ";\n");
        }
      }
      out.accept(dot.toString());
      dot.setLength(0);
    }
    side(dot, chase.robber(), RED, "circle", "dashed");
    side(dot, chase.cop(), BLUE, "square", "solid");
    out.accept(dot.append("}\n").toString());
  }

  private static void side(
      StringBuilder dot, List<Integer> corners, String colour, String shape, String line) {
    dot.append(START.formatted(corners.get(0), shape, colour));
    for (int move = 1; move < corners.size(); move++) {
      dot.append(MOVE.formatted(corners.get(move - 1), corners.get(move), line, colour, move));
    }
  }
}

package solve.surveil.io;

import static solve.view.GridPicture.BLUE;
import static solve.view.GridPicture.DARK;
import static solve.view.GridPicture.GREY;
import static solve.view.GridPicture.ORANGE;
import static solve.view.GridPicture.RED;

import java.util.List;
import java.util.function.Consumer;
import solve.surveil.Corridor;
import solve.surveil.Corridor.Content;
import solve.surveil.SightLine;
import solve.surveil.SurveilSolver;
import solve.view.GridPicture;
import solve.view.GridPicture.Layer;
import solve.view.GridPicture.Pen;

/** Draws the corridor as SVG, with its people, their sight lines and the obstacles. */
public final class SurveilSvg {
  private SurveilSvg() {}

  public static void write(SurveilAnswer answer, Consumer<String> out) {
    Corridor corridor = answer.corridor();
    int occupied = corridor.size() * corridor.size() - corridor.count(Content.EMPTY);
    GridPicture picture = new GridPicture(corridor.size(), occupied + answer.placed().size());
    List<SightLine> all = SurveilSolver.sightLines(corridor);
    List<SightLine> proof = answer.proof();
    picture.layer("other sight line", GREY, Pen.LINE, layer -> drawLines(layer, all, proof));
    picture.layer(
        answer.isAdjacent() ? "no room for an obstacle" : "sight lines that share no cell",
        ORANGE,
        Pen.LINE,
        layer -> drawLines(layer, proof, List.of()));
    picture.layer("teacher", RED, Pen.DOT, layer -> drawAll(layer, corridor, Content.TEACHER));
    picture.layer("student", BLUE, Pen.DOT, layer -> drawAll(layer, corridor, Content.STUDENT));
    picture.layer(
        "obstacle already there",
        GREY,
        Pen.SQUARE,
        layer -> drawAll(layer, corridor, Content.OBSTACLE));
    picture.layer(
        "new obstacle",
        DARK,
        Pen.SQUARE,
        layer -> answer.placed().forEach(cell -> layer.mark(cell.row(), cell.column(), "")));
    picture.draw(answer.plain().strip() + ". " + answer.reason(), out);
  }

  /** Draws the {@code lines} that are not in {@code leftOut}, which must be in the same order. */
  private static void drawLines(Layer layer, List<SightLine> lines, List<SightLine> leftOut) {
    int passed = 0;
    for (SightLine line : lines) {
      if (passed < leftOut.size() && leftOut.get(passed).equals(line)) {
        passed++;
      } else {
        layer
            .moveTo(line.teacher().row(), line.teacher().column())
            .lineTo(line.student().row(), line.student().column());
      }
    }
  }

  private static void drawAll(Layer layer, Corridor corridor, Content content) {
    String letter = String.valueOf(content.letter());
    for (int row = 0; row < corridor.size(); row++) {
      for (int column = 0; column < corridor.size(); column++) {
        if (corridor.at(row, column) == content) {
          layer.mark(row, column, letter);
        }
      }
    }
  }
}

package solve.surveil.io;

import java.util.List;
import solve.surveil.Cell;
import solve.surveil.Corridor;
import solve.surveil.Corridor.Content;
import solve.surveil.SightLine;
import solve.view.GridText;
import solve.view.Listing;
import solve.view.Style;
import solve.view.Words;

/** The text of --explain: the answer, then the obstacles or what rules every placement out. */
public final class SurveilExplanation {
  private SurveilExplanation() {}

  public static String of(SurveilAnswer answer, Style style) {
    return answer.plain() + "\n" + why(answer, style);
  }

  public static String why(SurveilAnswer answer, Style style) {
    GridText grid = people(answer.corridor(), style);
    for (Cell obstacle : answer.placed()) {
      grid.mark(obstacle.row(), obstacle.column(), "#", style::green);
    }
    String key =
        "T is a teacher, S a student"
            + (answer.corridor().count(Content.OBSTACLE) > 0 ? ", O an obstacle" : "")
            + (answer.placed().isEmpty() ? "" : ", # a new obstacle");
    String why = answer.reason() + ".\n" + grid.draw(key);
    List<SightLine> proof = answer.proof();
    if (!grid.fits() && !answer.placed().isEmpty()) {
      return why
          + "The new obstacles:\n"
          + Listing.lines(answer.placed().size(), style, index -> name(answer.placed().get(index)));
    }
    if (proof.isEmpty()) {
      return why;
    }
    return why
        + (answer.isAdjacent()
            ? "No obstacle fits between them:\n"
            : proof.size() == 1
                ? "This sight line needs an obstacle:\n"
                : "No obstacle can block two of these sight lines:\n")
        + Listing.lines(
            proof.size(),
            style,
            index ->
                style.red("teacher " + name(proof.get(index).teacher()))
                    + " sees "
                    + style.blue("student " + name(proof.get(index).student())));
  }

  private static GridText people(Corridor corridor, Style style) {
    GridText grid = new GridText(corridor.size(), style);
    for (int row = 0; row < corridor.size() && grid.fits(); row++) {
      for (int column = 0; column < corridor.size(); column++) {
        Content content = corridor.at(row, column);
        if (content != Content.EMPTY) {
          grid.mark(
              row,
              column,
              String.valueOf(content.letter()),
              switch (content) {
                case TEACHER -> style::red;
                case STUDENT -> style::blue;
                default -> style::faint;
              });
        }
      }
    }
    return grid;
  }

  private static String name(Cell cell) {
    return Words.cell(cell.row(), cell.column());
  }
}

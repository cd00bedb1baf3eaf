package solve.juggernaut.io;

import java.util.ArrayList;
import java.util.List;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.view.GridText;
import solve.view.Listing;
import solve.view.Style;
import solve.view.Words;

/** Explains an answer in text: the route leg by leg, or the legions that are out of reach. */
public final class JuggernautExplanation {
  private JuggernautExplanation() {}

  public static String of(JuggernautAnswer answer, Style style) {
    return answer.plain() + "\n" + why(answer, style);
  }

  public static String why(JuggernautAnswer answer, Style style) {
    Field field = answer.field();
    GridText grid = new GridText(field.size(), style);
    grid.mark(field.start().row(), field.start().column(), "J", style::blue);
    return answer.route().isPresent() ? route(answer, grid, style) : outOfReach(field, grid, style);
  }

  private static String route(JuggernautAnswer answer, GridText grid, Style style) {
    List<Cell> legions = answer.route().orElseThrow().legions();
    if (legions.isEmpty()) {
      return "There is no legion, so the juggernaut need not move.\n";
    }
    List<String> legs = new ArrayList<>();
    Cell from = answer.field().start();
    int total = 0;
    for (Cell to : legions) {
      String number = Integer.toString(legs.size() + 1);
      grid.mark(to.row(), to.column(), number, style::red);
      total += from.secondsTo(to);
      legs.add(
          style.red(number)
              + ": "
              + name(from)
              + " -> "
              + name(to)
              + " in "
              + from.secondsTo(to)
              + " s, "
              + total
              + " in all");
      from = to;
    }
    return grid.draw("J is the juggernaut, and the legions are numbered in order")
        + "A leg takes the larger of its row and column distances. "
        + (answer.lowerBound().isEmpty()
            ? "No order is quicker than:\n"
            : "This order is unproved: the quickest\ntakes at least "
                + answer.lowerBound().getAsInt()
                + " s. The best that was found:\n")
        + Listing.lines(legs.size(), style, legs::get);
  }

  private static String outOfReach(Field field, GridText grid, Style style) {
    Cell start = field.start();
    for (Cell legion : field.legions()) {
      boolean inReach = start.reaches(legion);
      grid.mark(
          legion.row(), legion.column(), inReach ? "o" : "x", inReach ? style::green : style::red);
    }
    List<Cell> lost = field.outOfReach();
    boolean even = (start.row() + start.column()) % 2 == 0;
    return grid.draw("J is the juggernaut, o a legion in reach, x one out of reach")
        + "From "
        + name(start)
        + ", diagonal steps keep row + column "
        + (even ? "even" : "odd")
        + ".\n"
        + "It is "
        + (even ? "odd" : "even")
        + " for "
        + Words.count(lost.size(), "legion")
        + ", on the other colour:\n"
        + Listing.lines(lost.size(), style, index -> style.red(name(lost.get(index))));
  }

  private static String name(Cell cell) {
    return Words.cell(cell.row(), cell.column());
  }
}

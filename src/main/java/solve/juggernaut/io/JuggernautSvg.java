package solve.juggernaut.io;

import static solve.view.GridPicture.BLUE;
import static solve.view.GridPicture.DARK;
import static solve.view.GridPicture.GREY;
import static solve.view.GridPicture.ORANGE;
import static solve.view.GridPicture.RED;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.juggernaut.Outcome;
import solve.view.GridPicture;
import solve.view.GridPicture.Pen;
import solve.view.Words;

/** Draws a field as SVG, with the route's diagonal steps or the legions that are out of reach. */
public final class JuggernautSvg {
  private JuggernautSvg() {}

  public static void write(JuggernautAnswer answer, Consumer<String> out) {
    Field field = answer.field();
    GridPicture picture = new GridPicture(field.size(), field.legions().size() + 1);
    String caption =
        answer.route().isPresent()
            ? drawRoute(picture, field, answer.route().get())
                + (answer.lowerBound().isEmpty()
                    ? ""
                    : ", unproved; at least " + answer.lowerBound().getAsInt())
            : drawOutOfReach(picture, field);
    Cell start = field.start();
    picture.layer(
        "juggernaut", BLUE, Pen.SQUARE, layer -> layer.mark(start.row(), start.column(), "J"));
    picture.draw(caption, out);
  }

  private static String drawRoute(GridPicture picture, Field field, Outcome.Route route) {
    List<Cell> legions = route.legions();
    List<List<Cell>> legs = new ArrayList<>();
    for (int leg = 0; leg < legions.size(); leg++) {
      legs.add(
          turns(leg == 0 ? field.start() : legions.get(leg - 1), legions.get(leg), field.size()));
    }
    picture.layer(
        "route, one diagonal step a second",
        ORANGE,
        Pen.LINE,
        layer -> {
          for (List<Cell> leg : legs) {
            layer.moveTo(leg.get(0).row(), leg.get(0).column());
            leg.stream().skip(1).forEach(turn -> layer.lineTo(turn.row(), turn.column()));
          }
        });
    picture.layer(
        "direction of travel",
        DARK,
        Pen.ARROW,
        layer -> {
          for (List<Cell> leg : legs) {
            for (int to = 1; to < leg.size(); to++) {
              layer.arrow(
                  leg.get(to - 1).row(),
                  leg.get(to - 1).column(),
                  leg.get(to).row(),
                  leg.get(to).column());
            }
          }
        });
    picture.layer(
        "legions, numbered in order",
        DARK,
        Pen.DOT,
        layer -> {
          int number = 0;
          for (Cell legion : legions) {
            layer.mark(legion.row(), legion.column(), Integer.toString(++number));
          }
        });
    return "Undertaker: "
        + Words.count(legions.size(), "legion")
        + " in "
        + Words.count(route.seconds(), "second");
  }

  /**
   * Returns a leg's start, turns and end. Along the longer axis every step goes forward. Along the
   * other, the spare steps are spent by overshooting the target as far as the field allows, and by
   * first backing away for the rest.
   */
  private static List<Cell> turns(Cell from, Cell to, int size) {
    boolean steep = Math.abs(to.row() - from.row()) >= Math.abs(to.column() - from.column());
    int forward = Integer.signum(steep ? to.row() - from.row() : to.column() - from.column());
    int along = steep ? from.row() : from.column();
    int aside = steep ? from.column() : from.row();
    int target = steep ? to.column() : to.row();
    int towards = target >= aside ? 1 : -1;
    int spare = (from.secondsTo(to) - Math.abs(target - aside)) / 2;
    int overshoot = Math.min(spare, towards > 0 ? size - 1 - target : target);
    List<Cell> turns = new ArrayList<>(List.of(from));
    for (int turn :
        new int[] {aside - towards * (spare - overshoot), target + towards * overshoot, target}) {
      if (turn != aside) {
        along += forward * Math.abs(turn - aside);
        aside = turn;
        turns.add(steep ? new Cell(along, aside) : new Cell(aside, along));
      }
    }
    return turns;
  }

  private static String drawOutOfReach(GridPicture picture, Field field) {
    picture.layer(
        "legion in reach",
        GREY,
        Pen.DOT,
        layer ->
            field.legions().stream()
                .filter(field.start()::reaches)
                .forEach(legion -> layer.mark(legion.row(), legion.column(), "")));
    picture.layer(
        "legion on the other colour",
        RED,
        Pen.DOT,
        layer ->
            field.outOfReach().forEach(legion -> layer.mark(legion.row(), legion.column(), "x")));
    return "Shorei: " + Words.count(field.outOfReach().size(), "legion") + " out of reach";
  }
}

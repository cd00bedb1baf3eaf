package solve.juggernaut.io;

import java.util.function.Consumer;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.view.JsonLine;

/** Writes the answer, with its route or its unreachable legions, as one line of JSON. */
public final class JuggernautJson {
  private JuggernautJson() {}

  public static void write(JuggernautAnswer answer, Consumer<String> out) {
    Field field = answer.field();
    JsonLine json = new JsonLine(out);
    if (answer.route().isPresent()) {
      json.add("reachable", true)
          .add("seconds", answer.route().get().seconds())
          .add("start", cell(field.start()))
          .add("route", answer.route().get().legions(), JuggernautJson::cell);
      if (answer.lowerBound().isPresent()) {
        json.add("lowerBound", answer.lowerBound().getAsInt());
      }
    } else {
      json.add("reachable", false)
          .add("start", cell(field.start()))
          .add("unreachable", field.outOfReach(), JuggernautJson::cell);
    }
    json.end();
  }

  private static String cell(Cell cell) {
    return JsonLine.pair(cell.row(), cell.column(), new StringBuilder()).toString();
  }
}

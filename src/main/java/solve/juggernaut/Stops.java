package solve.juggernaut;

import java.util.ArrayList;
import java.util.List;
import solve.juggernaut.Outcome.Route;

/**
 * A field's distance matrix: the seconds between stops. Stop 0 is the start and the legions follow.
 * An <em>order</em> lists all the stops, 0 first.
 */
final class Stops {
  private final List<Cell> cells = new ArrayList<>();
  final int[][] seconds;

  Stops(Field field) {
    cells.add(field.start());
    cells.addAll(field.legions());
    seconds = new int[cells.size()][cells.size()];
    for (int from = 0; from < seconds.length; from++) {
      for (int to = 0; to < from; to++) {
        seconds[from][to] = cells.get(from).secondsTo(cells.get(to));
        seconds[to][from] = seconds[from][to];
      }
    }
  }

  Route route(int[] order) {
    List<Cell> legions = new ArrayList<>();
    int total = 0;
    for (int leg = 1; leg < order.length; leg++) {
      total += seconds[order[leg - 1]][order[leg]];
      legions.add(cells.get(order[leg]));
    }
    return new Route(total, legions);
  }

  /** Returns the route of {@code order}, as unfinished if {@code lowerBound} is below its time. */
  Outcome outcome(int[] order, int lowerBound) {
    Route route = route(order);
    return lowerBound >= route.seconds() ? route : new Outcome.Unfinished(route, lowerBound);
  }
}

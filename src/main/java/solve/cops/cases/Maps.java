package solve.cops.cases;

import java.util.function.IntUnaryOperator;
import solve.cops.CityMap;

/** Makes new maps of old ones. */
final class Maps {
  static final int DROPPED = -1;

  private Maps() {}

  /** Gives each corner a new number or DROPPED. Corners that get the same number become one. */
  static CityMap renamed(CityMap map, int corners, IntUnaryOperator numberOf) {
    CityMap.Builder renamed = new CityMap.Builder(corners);
    for (int corner = 0; corner < map.corners(); corner++) {
      int u = numberOf.applyAsInt(corner);
      for (int neighbour : map.neighbours(corner)) {
        int v = numberOf.applyAsInt(neighbour);
        if (DROPPED < u && u < v) {
          renamed.addAlley(u, v);
        }
      }
    }
    return renamed.build();
  }

  /** The map with the alley between {@code low} and {@code high} taken out, or put in. */
  static CityMap toggled(CityMap map, int low, int high) {
    CityMap.Builder changed = new CityMap.Builder(map.corners());
    for (int v = 1; v < map.corners(); v++) {
      for (int u = 0; u < v; u++) {
        if (map.hasAlley(u, v) != (u == low && v == high)) {
          changed.addAlley(u, v);
        }
      }
    }
    return changed.build();
  }
}

package solve.cops.cases;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import solve.cops.CityMap;

/** Helpers that build, transform and measure maps for the generators. */
final class Maps {
  static final int DROPPED = -1;

  private Maps() {}

  /** Returns the map renumbered by {@code numberOf}, which may merge vertices or give DROPPED. */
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

  static CityMap mirrored(CityMap map) {
    return renamed(map, map.corners(), corner -> map.corners() - 1 - corner);
  }

  /** Returns the map with the edge between {@code low} and {@code high} removed, or added. */
  static CityMap toggled(CityMap map, int low, int high) {
    return MapShape.joined(map.corners(), (u, v) -> map.hasAlley(u, v) != (u == low && v == high));
  }

  static int alleys(CityMap map) {
    return IntStream.range(0, map.corners()).map(corner -> map.neighbours(corner).length).sum() / 2;
  }

  /** Returns a grid, numbered row by row. Its last row may be short. */
  static CityMap grid(int corners, int width) {
    CityMap.Builder map = new CityMap.Builder(corners);
    for (int v = 1; v < corners; v++) {
      if (v % width > 0) {
        map.addAlley(v - 1, v);
      }
      if (v >= width) {
        map.addAlley(v - width, v);
      }
    }
    return map.build();
  }

  /** Returns the widths of the full grids, of at least 2×2, that have this many vertices. */
  static int[] gridWidths(int corners) {
    return IntStream.rangeClosed(2, corners / 2).filter(width -> corners % width == 0).toArray();
  }

  /** Returns the map's width if it is a full grid numbered row by row, or else 0. */
  static int gridWidth(CityMap map) {
    int[] next = map.neighbours(0);
    boolean full = next.length == 2 && next[1] > 1 && map.corners() % next[1] == 0;
    return full && map.equals(grid(map.corners(), next[1])) ? next[1] : 0;
  }
}

package solve.cops.cases;

import java.util.List;
import solve.cops.CityMap;
import solve.cops.io.CopsLimits;

/** The maps of the contest's four subtasks. */
public enum MapSubtask {
  TREES,
  /** Full grids of at least 2×2, numbered row by row. */
  GRIDS,
  SMALL,
  ALL;

  static final int SMALL_CORNERS = 100;

  public boolean fits(CityMap map) {
    int corners = map.corners();
    return switch (this) {
      case TREES -> map.isConnected() && Maps.alleys(map) == corners - 1;
      case GRIDS -> Maps.gridWidth(map) > 0;
      case SMALL -> corners <= SMALL_CORNERS;
      case ALL -> true;
    };
  }

  /** Returns the shapes whose maps always fit this subtask, at its sizes. */
  public List<MapShape> shapes() {
    return switch (this) {
      case TREES -> List.of(MapShape.TREE, MapShape.PATH, MapShape.STAR);
      case GRIDS -> List.of(MapShape.GRID);
      case SMALL, ALL -> List.of(MapShape.values());
    };
  }

  public int leastSize() {
    return shapes().get(0).sizeFor(CopsLimits.JUDGE_MIN_CORNERS);
  }

  public int mostSize() {
    return this == SMALL ? SMALL_CORNERS : CopsLimits.JUDGE_MAX_CORNERS;
  }
}

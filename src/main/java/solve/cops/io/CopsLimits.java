package solve.cops.io;

import solve.cops.CityMap;
import solve.input.InputException;

/** The contest's limits on a map, which {@code --strict} enforces in every format. */
public final class CopsLimits {
  public static final int JUDGE_MIN_CORNERS = 2;
  public static final int JUDGE_MAX_CORNERS = 500;

  private CopsLimits() {}

  static int minCorners(boolean strict) {
    return strict ? JUDGE_MIN_CORNERS : 1;
  }

  static int maxCorners(boolean strict) {
    return strict ? JUDGE_MAX_CORNERS : CityMap.MAX_CORNERS;
  }

  /** Returns the map, but refuses a disconnected one if strict. The error names {@code line}. */
  static CityMap checked(CityMap map, boolean strict, long line) {
    if (strict && !map.isConnected()) {
      throw new InputException(line, "--strict: the map is not connected");
    }
    return map;
  }
}

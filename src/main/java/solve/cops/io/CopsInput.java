package solve.cops.io;

import org.jspecify.annotations.Nullable;
import solve.cops.CityMap;
import solve.cops.Robber;

/**
 * A bare map or a grader file.
 *
 * @param graded whether a flag follows the map
 * @param robber the table that follows a flag of 1
 */
public record CopsInput(CityMap map, boolean graded, @Nullable Robber robber) {
  public static CopsInput bare(CityMap map) {
    return new CopsInput(map, false, null);
  }
}

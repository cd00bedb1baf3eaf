package solve.cops.io;

import org.jspecify.annotations.Nullable;
import solve.cops.CityMap;
import solve.cops.Robber;

/**
 * A parsed input: a bare map, or a grader file, which adds a flag and perhaps a robber.
 *
 * @param graded whether the input is a grader file
 * @param robber the robber's table if the flag is 1 (the cop can win), or else null
 */
public record CopsInput(CityMap map, boolean graded, @Nullable Robber robber) {
  public static CopsInput bare(CityMap map) {
    return new CopsInput(map, false, null);
  }
}

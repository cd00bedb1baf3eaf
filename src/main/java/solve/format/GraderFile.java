package solve.format;

import org.jspecify.annotations.Nullable;
import solve.cops.CityMap;
import solve.cops.Robber;

/**
 * An input of the contest's grader: a map, and the robber that the grader plays on it.
 *
 * @param map the city
 * @param robber the robber's table of moves, or null if the file says that the cop cannot win
 */
public record GraderFile(CityMap map, @Nullable Robber robber) {}

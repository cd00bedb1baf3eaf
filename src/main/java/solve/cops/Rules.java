package solve.cops;

/** What the robber may do on his turn. The cop may always wait. */
public enum Rules {
  /** He must move along an alley, as in the contest. */
  ROBBER_MUST_MOVE,

  /** He may also wait, as in the classic game of the literature. */
  ROBBER_MAY_WAIT;

  /** Where the robber is before he has chosen his start. */
  static final int NOT_PLACED = -1;

  /** Where the robber may go from a corner of the map, in ascending order. */
  public int[] steps(CityMap map, int from) {
    return map.graph().neighbourhood(from, robberMayWait());
  }

  boolean robberMayWait() {
    return this == ROBBER_MAY_WAIT;
  }

  /** Whether the robber may go between these two corners of the map in one turn. */
  public boolean allows(CityMap map, int from, int to) {
    return map.hasCorner(to) && (from == to ? this == ROBBER_MAY_WAIT : map.hasAlley(from, to));
  }

  /** Throws unless the robber may make this move, or this start. */
  void checkMove(CityMap map, int from, int to) {
    if (!map.hasCorner(to)) {
      throw new IllegalArgumentException(
          "there is no corner " + to + ", only 0 to " + (map.corners() - 1));
    }
    if (from != NOT_PLACED && !allows(map, from, to)) {
      throw new IllegalArgumentException(
          to == from
              ? "the robber must move, but stayed on " + to
              : "no alley leads the robber from " + from + " to " + to);
    }
  }
}

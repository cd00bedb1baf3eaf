package solve.cops;

/** What the robber may do on his turn. The cop may always wait. */
public enum Rules {
  /** The robber must move along an alley, as in the contest. */
  ROBBER_MUST_MOVE,

  /** The robber may move or wait, as in the classic game of the literature. */
  ROBBER_MAY_WAIT;

  /** Stands for the robber's corner before he has chosen his start. */
  static final int NOT_PLACED = -1;

  /**
   * Returns the corners where the robber may be one turn after {@code from}, in ascending order.
   *
   * @throws IndexOutOfBoundsException if {@code from} is not on the map
   */
  public int[] steps(CityMap map, int from) {
    return map.graph().neighbourhood(from, robberMayWait());
  }

  boolean robberMayWait() {
    return this == ROBBER_MAY_WAIT;
  }

  /**
   * Returns whether the robber may go from {@code from} to {@code to} in one turn; false if {@code
   * to} is not on the map.
   *
   * @throws IndexOutOfBoundsException if {@code to} is on the map but {@code from} is not
   */
  public boolean allows(CityMap map, int from, int to) {
    return map.hasCorner(to) && (from == to ? this == ROBBER_MAY_WAIT : map.hasAlley(from, to));
  }

  /** Throws unless the robber's move is legal. A start is a move from {@link #NOT_PLACED}. */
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

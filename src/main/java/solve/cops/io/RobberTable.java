package solve.cops.io;

import solve.cops.CityMap;
import solve.cops.Robber;
import solve.input.InputException;
import solve.input.InputReader;

/** A grader file's robber. An illegal move is refused when it is used, or at once if strict. */
final class RobberTable implements Robber {
  private final CityMap map;

  /** A row for each cop position: the robber's move from each vertex, then the robber's start. */
  private final short[] entries;

  private final long[] lineOfRow;

  RobberTable(InputReader in, CityMap map) {
    this.map = map;
    int corners = map.corners();
    entries = new short[corners * (corners + 1)];
    lineOfRow = new long[corners];
    int[] row = new int[corners + 1];
    for (int cop = 0; cop < corners; cop++) {
      in.readNumbers("table row", row, cop, corners, false);
      lineOfRow[cop] = in.line();
      store(in, row, cop);
      for (int robber = 0; in.isStrict() && robber < corners; robber++) {
        if (robber != cop) {
          move(cop, robber);
        }
      }
    }
  }

  private void store(InputReader in, int[] row, int cop) {
    for (int at = 0; at < row.length; at++) {
      if (!map.hasCorner(row[at]) && at != cop) {
        throw in.refusal(
            "table entry " + at + " is " + row[at] + ", expected 0 to " + (map.corners() - 1));
      }
      entries[cop * row.length + at] = (short) row[at];
    }
  }

  private int entry(int cop, int at) {
    return entries[cop * (map.corners() + 1) + at];
  }

  @Override
  public int start(int cop) {
    return entry(cop, map.corners());
  }

  @Override
  public int move(int cop, int robber) {
    int next = entry(cop, robber);
    if (!map.hasAlley(robber, next)) {
      throw new InputException(
          lineOfRow[cop],
          "the table moves the robber from " + robber + " to " + next + ", but no alley does");
    }
    return next;
  }
}

package solve.cops.io;

import solve.cops.CityMap;
import solve.cops.Robber;
import solve.text.InputException;
import solve.text.InputReader;

/** A grader file's robber. An illegal move is refused when it is used, or at once if strict. */
final class RobberTable implements Robber {
  private final CityMap map;

  /** For each cop, his move from each corner and, last, his start. */
  private final short[][] entries;

  private final long[] lineOfRow;

  RobberTable(InputReader in, CityMap map) {
    this.map = map;
    int corners = map.corners();
    entries = new short[corners][];
    lineOfRow = new long[corners];
    int[] row = new int[corners + 1];
    for (int cop = 0; cop < corners; cop++) {
      in.readNumbers("table row", row, cop, corners);
      lineOfRow[cop] = in.line();
      entries[cop] = corners(in, row, cop);
      for (int robber = 0; in.isStrict() && robber < corners; robber++) {
        if (robber != cop) {
          move(cop, robber);
        }
      }
    }
  }

  private short[] corners(InputReader in, int[] row, int ignored) {
    short[] corners = new short[row.length];
    for (int at = 0; at < row.length; at++) {
      if (!map.hasCorner(row[at]) && at != ignored) {
        throw in.refusal(
            "table entry " + at + " is " + row[at] + ", expected 0 to " + (map.corners() - 1));
      }
      corners[at] = (short) row[at];
    }
    return corners;
  }

  @Override
  public int start(int cop) {
    return entries[cop][map.corners()];
  }

  @Override
  public int move(int cop, int robber) {
    int next = entries[cop][robber];
    if (!map.hasAlley(robber, next)) {
      throw new InputException(
          lineOfRow[cop],
          "the table moves the robber from " + robber + " to " + next + ", but no alley does");
    }
    return next;
  }
}

package solve.cops.io;

import java.util.function.Consumer;
import solve.cops.CityMap;
import solve.cops.Robber;
import solve.cops.Rules;
import solve.input.Alphabet;
import solve.input.CellRow;
import solve.input.InputReader;
import solve.view.Words;

/** The contest's format: N and an adjacency matrix, then in a grader file a flag and a table. */
public final class MatrixFormat {
  static final Alphabet CELLS = new Alphabet("01");

  private MatrixFormat() {}

  /** Reads a whole bare map or grader file. */
  public static CopsInput read(InputReader in, Rules rules) {
    CityMap map = readMap(in);
    CopsInput input = in.hasRow() ? readGraderPart(in, map, rules) : CopsInput.bare(map);
    in.expectEnd();
    return input;
  }

  /** Reads a bare map, and refuses a grader's flag or any other data after it. */
  public static CityMap readBare(InputReader in) {
    CityMap map = readMap(in);
    if (in.hasRow()) {
      readFlag(in);
      throw in.refusal("several cops play on a bare map, but a grader's flag follows this one");
    }
    return map;
  }

  /** Returns the text of a bare map or grader file. */
  public static String write(CopsInput input) {
    return Words.joined(out -> write(input, out));
  }

  /** Writes a bare map or grader file to {@code out}, a row at a time. */
  public static void write(CopsInput input, Consumer<String> out) {
    CityMap map = input.map();
    Robber table = input.robber();
    CELLS.write(map.corners(), (u, v) -> map.hasAlley(u, v) ? 1 : 0, out);
    if (input.graded()) {
      out.accept(table == null ? "0\n" : "1\n");
    }
    for (int cop = 0; table != null && cop < map.corners(); cop++) {
      StringBuilder row = new StringBuilder();
      for (int robber = 0; robber < map.corners(); robber++) {
        row.append(robber == cop ? 0 : table.move(cop, robber)).append(' ');
      }
      out.accept(row.append(table.start(cop)).append('\n').toString());
    }
  }

  /** Reads the map, and nothing past its last row. */
  public static CityMap readMap(InputReader in) {
    in.skipTitles(CELLS);
    return !in.isStrict() && SizelessMatrix.isAhead(in)
        ? SizelessMatrix.read(in.tokens())
        : readMatrix(in);
  }

  private static CityMap readMatrix(InputReader in) {
    boolean strict = in.isStrict();
    int corners = in.readSize(CELLS, CopsLimits.minCorners(strict), CopsLimits.maxCorners(strict));
    in.endHeader();
    CityMap.Builder map = new CityMap.Builder(corners);
    int[] earlierAlleys = new int[corners];
    CellRow row = new CellRow(corners);
    for (int corner = 0; corner < corners; corner++) {
      in.readCells(CELLS, row, corner);
      if (!addRow(map, corner, row, earlierAlleys)) {
        throw in.refusal(fault(map, corner, row));
      }
    }
    return CopsLimits.checked(map.build(), strict, in.line());
  }

  /**
   * Adds row {@code u}'s edges to higher vertices, and counts each in {@code earlierAlleys} at its
   * higher end. Returns whether the row is symmetric with the earlier rows and has a 0 on the
   * diagonal.
   */
  static boolean addRow(CityMap.Builder map, int u, CellRow row, int[] earlierAlleys) {
    int index = 0;
    while (index < row.count() && row.column(index) <= u) {
      if (!map.hasAlley(u, row.column(index++))) {
        return false;
      }
    }
    boolean mirrored = index == earlierAlleys[u];
    for (; index < row.count(); index++) {
      map.addAlley(u, row.column(index));
      earlierAlleys[row.column(index)]++;
    }
    return mirrored;
  }

  static String fault(CityMap.Builder map, int u, CellRow row) {
    int index = 0;
    for (int v = 0; v < u; v++) {
      int cell = index < row.count() && row.column(index) == v ? 1 : 0;
      if ((cell == 1) != map.hasAlley(u, v)) {
        return "the matrix is not symmetric: row "
            + u
            + ", column "
            + v
            + " is "
            + cell
            + ", but row "
            + v
            + ", column "
            + u
            + " is "
            + (1 - cell);
      }
      index += cell;
    }
    return "1 on the diagonal: no alley joins corner " + u + " to itself";
  }

  /** Reads the grader's flag, and returns whether it says that the cop can win. */
  private static boolean readFlag(InputReader in) {
    String flag = in.readWord().orElse("");
    if (!(flag.equals("0") || flag.equals("1")) || !in.tryEndRow()) {
      throw in.refusal(
          "data after the end of the matrix: only a grader's flag, a lone 0 or 1, may follow it; "
              + InputReader.ONE_CASE);
    }
    return flag.equals("1");
  }

  private static CopsInput readGraderPart(InputReader in, CityMap map, Rules rules) {
    boolean copCanWin = readFlag(in);
    if (rules == Rules.ROBBER_MAY_WAIT) {
      throw in.refusal("--robber-may-wait takes a bare map, but a grader's flag follows this one");
    }
    Robber robber = copCanWin ? new RobberTable(in, map) : null;
    return new CopsInput(map, true, robber);
  }
}

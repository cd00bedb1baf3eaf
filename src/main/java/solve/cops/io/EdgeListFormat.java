package solve.cops.io;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import solve.cops.CityMap;
import solve.input.InputReader;

/**
 * Reads a map from an edge list: {@code N M}, then M pairs {@code U V}. An edge may be listed
 * twice, unless strict. Vertices count from 0, or from 1 if N occurs, 0 does not, and each pair has
 * a line of its own.
 */
public final class EdgeListFormat {
  /** The most edges that a file may list: all those of the largest map, in both directions. */
  static final int MAX_ALLEYS = CityMap.MAX_CORNERS * (CityMap.MAX_CORNERS - 1);

  private EdgeListFormat() {}

  /** Reads the map, and nothing past its last edge. Sends a notice if vertices count from 1. */
  public static CityMap readMap(InputReader in, Consumer<String> notices) {
    boolean strict = in.isStrict();
    in.skipTitlesOfEdges(MatrixFormat.CELLS);
    int corners =
        in.readSize(
            MatrixFormat.CELLS, CopsLimits.minCorners(strict), CopsLimits.maxCorners(strict));
    int alleys = in.readHeaderNumber("the number of alleys", 0, MAX_ALLEYS);
    in.endHeader();
    // Vertex N is stored as vertex 0 until it is known whether the file counts from 1.
    CityMap.Builder map = new CityMap.Builder(corners);
    boolean mustCountFromZero = false;
    boolean countsFromOne = false;
    int[] ends = new int[2];
    for (int alley = 0; alley < alleys; alley++) {
      long before = in.line();
      in.readNumbers("alley", ends, alley, alleys, !strict && alley + 1 < alleys);
      check(in, ends, corners);
      mustCountFromZero |= in.line() == before || ends[0] == 0 || ends[1] == 0;
      countsFromOne |= ends[0] == corners || ends[1] == corners;
      if (countsFromOne && mustCountFromZero) {
        throw in.refusal(
            "corner "
                + corners
                + " is out of range, unless the corners count from 1; then 0 must not occur, and each pair needs a line of its own");
      }
      if (strict && map.hasAlley(ends[0] % corners, ends[1] % corners)) {
        throw in.refusal("--strict: the alley " + ends[0] + " " + ends[1] + " is listed twice");
      }
      map.addAlley(ends[0] % corners, ends[1] % corners);
    }
    if (countsFromOne) {
      notices.accept("the corners count from 1, so each U becomes corner U - 1");
    }
    return CopsLimits.checked(
        countsFromOne ? shiftedDown(map.build()) : map.build(), strict, in.line());
  }

  /** Reads the map, and refuses any data after it. Notices are sent only on success. */
  public static CityMap read(InputReader in, Consumer<String> notices) {
    List<String> told = new ArrayList<>();
    CityMap map = readMap(in, told::add);
    in.expectEnd();
    told.forEach(notices);
    return map;
  }

  private static void check(InputReader in, int[] ends, int corners) {
    for (int corner : ends) {
      if (corner < 0 || corner > corners) {
        throw in.refusal(
            "corner "
                + corner
                + " is out of range, expected 0 to "
                + (corners - 1)
                + ", or 1 to "
                + corners);
      }
    }
    if (ends[0] == ends[1]) {
      throw in.refusal("no alley joins corner " + ends[0] + " to itself");
    }
  }

  private static CityMap shiftedDown(CityMap map) {
    int corners = map.corners();
    CityMap.Builder shifted = new CityMap.Builder(corners);
    for (int u = 0; u < corners; u++) {
      for (int v : map.neighbours(u)) {
        shifted.addAlley(Math.floorMod(u - 1, corners), Math.floorMod(v - 1, corners));
      }
    }
    return shifted.build();
  }
}

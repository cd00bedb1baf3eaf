package solve.cops.io;

import solve.cops.CityMap;
import solve.input.Characters;
import solve.input.InputException;
import solve.input.InputReader;
import solve.input.Tokens;
import solve.view.Printable;

/**
 * Reads DIMACS and PACE graphs: {@code c} lines, {@code p WORD N M}, and M lines {@code e U V} or
 * {@code U V}, counted from 1.
 */
public final class DimacsFormat {
  private DimacsFormat() {}

  /** Reads the map, and refuses any data after it. */
  public static CityMap read(InputReader reader) {
    CityMap map = readMap(reader);
    if (findLine(reader.tokens())) {
      if (reader.tokens().startsWith("p ")) {
        throw reader.tokens().refusal("a second graph begins; " + InputReader.ONE_CASE);
      }
      firstOfAlley(reader.tokens());
      throw reader.tokens().refusal("data after the last alley; is M too small?");
    }
    return map;
  }

  /** Reads the map, and nothing past its last alley. */
  public static CityMap readMap(InputReader reader) {
    Tokens in = reader.tokens();
    in.refuseIfCompressed();
    if (!(findLine(in) && in.word().equalsIgnoreCase("p") && next(in).matches("[A-Za-z]\\S*"))) {
      throw in.refusal("expected the line p edge N M");
    }
    boolean strict = reader.isStrict();
    int corners =
        in.number(next(in), "N", CopsLimits.minCorners(strict), CopsLimits.maxCorners(strict));
    int alleys = in.number(next(in), "M", 0, EdgeListFormat.MAX_ALLEYS);
    endLine(in);
    CityMap.Builder map = new CityMap.Builder(corners);
    // Where lines begin with e and none is repeated, M may count each alley from both ends.
    boolean mayBeDoubled = true;
    for (int alley = 0; alley < alleys; alley++) {
      if (!findLine(in)) {
        if (2 * alley == alleys && mayBeDoubled) {
          break;
        }
        throw in.refusal("missing alley: found " + alley + " of " + alleys);
      }
      mayBeDoubled &= !Characters.isDigit(in.peek());
      int u = in.number(firstOfAlley(in), "U", 1, corners);
      int v = in.number(next(in), "V", 1, corners);
      if (u == v) {
        throw in.refusal("no alley joins corner " + u + " to itself");
      }
      endLine(in);
      mayBeDoubled &= !map.hasAlley(u - 1, v - 1);
      map.addAlley(u - 1, v - 1);
    }
    return CopsLimits.checked(map.build(), strict, in.line());
  }

  /** Consumes an edge line's optional {@code e} and its first vertex, and returns that vertex. */
  private static String firstOfAlley(Tokens in) {
    boolean isNumber = Characters.isDigit(in.peek());
    String word = in.word();
    if (!isNumber && !word.equalsIgnoreCase("e")) {
      throw in.refusal(
          "a line of the unknown kind '" + Printable.printable(word) + "', expected e U V, or U V");
    }
    return isNumber ? word : next(in);
  }

  /** Skips comments and {@code n} (vertex weight) lines. Returns false at the end of the input. */
  private static boolean findLine(Tokens in) {
    for (int comments = 0; in.findLineOfData(); comments++) {
      boolean isWeight =
          (in.peek() == 'n' || in.peek() == 'N') && Characters.isSeparator(in.ahead(1));
      if (in.peek() != 'c' && in.peek() != 'C' && !isWeight) {
        return true;
      }
      if (comments == EdgeListFormat.MAX_ALLEYS) {
        throw in.refusal("over " + comments + " comments, and no data");
      }
      in.skipLine(in.offset());
    }
    return false;
  }

  private static String next(Tokens in) {
    long line = in.line();
    if (!in.findItemOrEndLine()) {
      throw new InputException(line, "the line is too short: expected p edge N M, or e U V");
    }
    return in.word();
  }

  private static void endLine(Tokens in) {
    if (in.findItemOrEndLine()) {
      throw in.refusal("the line is too long: expected p edge N M, or e U V, with no weights");
    }
  }
}

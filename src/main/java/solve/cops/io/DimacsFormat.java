package solve.cops.io;

import solve.cops.CityMap;
import solve.input.Characters;
import solve.input.InputException;
import solve.input.InputReader;
import solve.input.Tokens;

/**
 * DIMACS's graphs: {@code c} lines, {@code p edge N M}, and M lines {@code e U V}, counted from 1.
 */
public final class DimacsFormat {
  static final String HINT = "this looks like DIMACS: pass --format dimacs";

  private DimacsFormat() {}

  /** Whether a line, or its first word, could begin such a file. */
  static boolean looksLikeALine(String line) {
    return line.matches("(?is)c(\\s.*)?|p(\\s+(edges?|col)\\s.*)?");
  }

  /** Reads a whole input. */
  public static CityMap read(InputReader reader) {
    CityMap map = readMap(reader);
    if (findLine(reader.tokens())) {
      throw reader.tokens().refusal("data after the last alley").hinting("is M too small?");
    }
    return map;
  }

  /** Reads the map, and nothing past its last alley. */
  public static CityMap readMap(InputReader reader) {
    Tokens in = reader.tokens();
    in.refuseIfCompressed();
    readProblem(in);
    boolean strict = reader.isStrict();
    int corners =
        in.number(next(in), "N", CopsLimits.minCorners(strict), CopsLimits.maxCorners(strict));
    int alleys = in.number(next(in), "M", 0, EdgeListFormat.MAX_ALLEYS);
    endLine(in);
    CityMap.Builder map = new CityMap.Builder(corners);
    boolean hasRepeat = false;
    for (int alley = 0; alley < alleys; alley++) {
      boolean isAlley = findLine(in) && (in.peek() == 'e' || in.peek() == 'E');
      if (!isAlley && 2 * alley == alleys && !hasRepeat) {
        break; // M counts each alley from both ends.
      }
      if (!isAlley || in.word().length() > 1) {
        throw in.refusal("expected a line e U V: found " + alley + " of " + alleys);
      }
      int u = in.number(next(in), "U", 1, corners);
      int v = in.number(next(in), "V", 1, corners);
      if (u == v) {
        throw in.refusal("no alley joins corner " + u + " to itself");
      }
      endLine(in);
      hasRepeat |= map.hasAlley(u - 1, v - 1);
      map.addAlley(u - 1, v - 1);
    }
    return CopsLimits.checked(map.build(), strict, in.line());
  }

  /** Takes the words before N. */
  private static void readProblem(Tokens in) {
    boolean isNumber = findLine(in) && Characters.isDigit(in.peek());
    if (!(in.word().equalsIgnoreCase("p") && next(in).matches("(?i)edges?|col"))) {
      InputException fault = in.refusal("expected the line p edge N M");
      throw isNumber
          ? fault.hinting("lines of numbers need --format matrix, edges or adjlist")
          : fault;
    }
  }

  /** Passes over comments, and over the n lines that give a corner's weight. */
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
      throw in.refusal("the line is too long: a map has no weights");
    }
  }
}

package solve.cops.io;

import static solve.input.Characters.endsLine;
import static solve.input.Characters.isDigit;
import static solve.input.Characters.isSeparator;

import solve.cops.CityMap;
import solve.input.InputException;
import solve.input.InputReader;

/** A map as {@code N M}, then M pairs {@code U V}. An alley may be listed twice, unless strict. */
public final class EdgeListFormat {
  /** Every alley of the largest map, in both directions. */
  static final int MAX_ALLEYS = CityMap.MAX_CORNERS * (CityMap.MAX_CORNERS - 1);

  static final String LIST_HINT =
      "if this is a list of neighbours or alleys, pass --format adjlist";

  private static final String NO_HEADER =
      "is the first line, N M, missing? Then pass --format adjlist";

  private static final String SEVERAL_GRAPHS =
      "the file holds several graphs; convert it to graph6: awk '/^[0-9]/ {if (m) for (i = 1; i < NF; i += 2)"
          + " {print $i \":\" $(i+1); m -= 1} else {print \"n=\" $1 \" g\"; m = +$2} if (!m) print \".\"}'"
          + " FILE | nauty-dretog";

  /** How far along a line {@link #looksLikeAHeader} looks. */
  private static final int LONGEST_HEADER = 20;

  private EdgeListFormat() {}

  /**
   * Whether the line ahead holds just two numbers. A matrix on one line goes on with 0, so the look
   * ends there: a dialogue may be waiting.
   */
  static boolean looksLikeAHeader(InputReader in) {
    int numbers = 0;
    for (int place = 0; place < LONGEST_HEADER && numbers <= 2; place++) {
      int next = in.ahead(place);
      if (!isDigit(next) && !isSeparator(next)) {
        return numbers == 2 && endsLine(next);
      }
      boolean startsNumber = isDigit(next) && (place == 0 || !isDigit(in.ahead(place - 1)));
      if (startsNumber && ++numbers == 2 && next == '0') {
        return false;
      }
    }
    return false;
  }

  /**
   * Whether the first number is followed by what no matrix holds. The look ends at the next item.
   */
  static boolean looksLikeAList(InputReader in) {
    int place = 0;
    while (place < LONGEST_HEADER && isDigit(in.ahead(place))) {
      place++;
    }
    while (place < LONGEST_HEADER && isSeparator(in.ahead(place))) {
      place++;
    }
    return in.ahead(place) == ':' || (isDigit(in.ahead(place)) && in.ahead(place) > '1');
  }

  /**
   * A refusal, with the format that its first title shows, or else with the {@code hint}, if any.
   */
  static InputException withHint(InputException fault, InputReader in, String hint) {
    String title = in.firstTitle();
    if (DimacsFormat.looksLikeALine(title)) {
      return fault.hinting(DimacsFormat.HINT);
    }
    if (Graph6Reader.looksLikeAGraph(title)) {
      return fault.hinting("this looks like graph6 or sparse6: pass --format graph6");
    }
    boolean isList = title.matches("\\d+\\W+\\d+\\s*\\{.*");
    if (!isList
        && String.valueOf(fault.getMessage()).contains("no later line")
        && title.matches("\\S+[\\s,]+\\S.*")) {
      return fault.hinting(ListRows.NUMBER_THE_NAMES + ", and pass --format adjlist");
    }
    String chosen = isList || in.ahead(0) == ':' ? LIST_HINT : hint;
    return chosen.isEmpty() ? fault : fault.hinting(chosen);
  }

  /** Reads a whole input. */
  public static CopsInput read(InputReader in) {
    CityMap map = readMap(in);
    try {
      in.expectEnd();
    } catch (InputException e) {
      InputException fault = in.hasNumber() ? e.hinting("M is too small, or " + NO_HEADER) : e;
      long line = in.tokens().line();
      throw isAnotherMap(in) ? new InputException(line, SEVERAL_GRAPHS) : fault;
    }
    return CopsInput.bare(map);
  }

  /** A map with no title and no alley does not count, since any pair U 0 looks like one. */
  private static boolean isAnotherMap(InputReader in) {
    boolean hasTitle = !in.hasNumber();
    try {
      CityMap map = readMap(in);
      return hasTitle || !map.equals(new CityMap.Builder(map.corners()).build());
    } catch (InputException noMap) {
      return false;
    }
  }

  /** Reads the map, and nothing past its last alley. */
  public static CityMap readMap(InputReader in) {
    boolean strict = in.isStrict();
    int corners = readCorners(in);
    int alleys = in.readHeaderNumber("the number of alleys", 0, MAX_ALLEYS);
    in.endHeader();
    CityMap.Builder map = new CityMap.Builder(corners);
    int[] ends = new int[2];
    for (int alley = 0; alley < alleys; alley++) {
      if (alley > 0 && !in.hasRow()) {
        throw new InputException(
                in.line() + 1, "missing alley: found " + alley + ", expected " + alleys)
            .hinting("M is too large, or " + NO_HEADER);
      }
      readEnds(in, ends, alley, alleys);
      checkCorner(in, ends[0], corners, alleys);
      checkCorner(in, ends[1], corners, alleys);
      if (ends[0] == ends[1]) {
        throw in.refusal("no alley joins corner " + ends[0] + " to itself");
      }
      if (strict && map.hasAlley(ends[0], ends[1])) {
        throw in.refusal("--strict: the alley " + ends[0] + " " + ends[1] + " is listed twice");
      }
      map.addAlley(ends[0], ends[1]);
    }
    return CopsLimits.checked(map.build(), strict, in.line());
  }

  private static void readEnds(InputReader in, int[] ends, int alley, int alleys) {
    boolean isName = in.hasRow() && Character.isLetter(in.ahead(0));
    try {
      in.readNumbers("alley", ends, alley, alleys, !in.isStrict() && alley + 1 < alleys);
    } catch (InputException e) {
      throw isName ? e.hinting(ListRows.NUMBER_THE_NAMES) : e;
    }
  }

  private static int readCorners(InputReader in) {
    boolean strict = in.isStrict();
    String hint = "";
    try {
      in.skipTitles(MatrixFormat.CELLS, false);
      boolean startsWithCornerZero =
          in.ahead(0) == '0' && (isSeparator(in.ahead(1)) || endsLine(in.ahead(1)));
      hint = startsWithCornerZero ? NO_HEADER : in.ahead(1) == ':' ? LIST_HINT : "";
      return in.readSize(
          MatrixFormat.CELLS, CopsLimits.minCorners(strict), CopsLimits.maxCorners(strict));
    } catch (InputException e) {
      throw withHint(e, in, hint);
    }
  }

  private static void checkCorner(InputReader in, int corner, int corners, int alleys) {
    if (corner < 0 || corner >= corners) {
      InputException fault =
          in.refusal("corner " + corner + " is out of range, expected 0 to " + (corners - 1));
      boolean headerFits = corner == corners && alleys <= corners * (corners - 1);
      throw corner < 0
          ? fault
          : fault.hinting(headerFits ? "does the list count from 1?" : NO_HEADER);
    }
  }
}

package solve.cops.io;

import java.util.BitSet;
import java.util.regex.Pattern;
import solve.cops.CityMap;
import solve.input.CellRow;
import solve.input.Characters;
import solve.input.InputException;
import solve.input.InputReader;
import solve.input.Tokens;
import solve.view.Words;

/** Reads an adjacency matrix with no size line, as NumPy and spreadsheets write one. */
final class SizelessMatrix {
  private static final int LOOKAHEAD = 20;
  private static final int LONGEST_TAIL = 41;

  /** Holds the regex lazily, so that {@link #isAhead}, run for every matrix, doesn't compile it. */
  private static final class Decimal {
    static final Pattern TAIL = Pattern.compile("\\.0*([eE][-+]?0+)?");
  }

  private SizelessMatrix() {}

  /** Returns whether the next line starts with a 0 cell and continues, as no size line can. */
  static boolean isAhead(InputReader in) {
    int place = 1;
    while (place < LOOKAHEAD && (in.ahead(place) == '0' || in.ahead(place) == '1')) {
      place++;
    }
    boolean isPaddedSize = Characters.isDigit(in.ahead(place)) && place < LOOKAHEAD;
    return in.ahead(0) == '0' && !isPaddedSize && (place > 1 || !Characters.endsLine(in.ahead(1)));
  }

  /** Reads the map, and nothing past its last row. The first row gives the size. */
  static CityMap read(Tokens in) {
    BitSet row = new BitSet();
    long line = in.line();
    int corners = readRow(in, row);
    if (corners < 2) {
      throw new InputException(line, "the size is 0, expected 1 to " + CityMap.MAX_CORNERS);
    }
    CityMap.Builder map = new CityMap.Builder(corners);
    int[] earlierAlleys = new int[corners];
    for (int u = 0; u < corners; u++) {
      if (u > 0 && !in.findLineOfData()) {
        throw new InputException(
            line + 1, "missing row: found " + u + ", but the first has " + corners + " cells");
      }
      line = u > 0 ? in.line() : line;
      int cells = u > 0 ? readRow(in, row) : corners;
      if (cells != corners) {
        throw new InputException(
            line, "row has " + Words.count(cells, "cell") + ", but the first has " + corners);
      }
      CellRow ones = CellRow.of(row);
      if (!MatrixFormat.addRow(map, u, ones, earlierAlleys)) {
        throw new InputException(line, MatrixFormat.fault(map, u, ones));
      }
    }
    return map.build();
  }

  /** Reads a row's 1s into {@code row} and returns its length. Integer cells need no separator. */
  private static int readRow(Tokens in, BitSet row) {
    row.clear();
    int cells = 0;
    do {
      int first = cells;
      for (boolean isOne;
          cells <= CityMap.MAX_CORNERS && ((isOne = in.takes('1')) || in.takes('0')); ) {
        row.set(cells++, isOne);
      }
      if (cells > CityMap.MAX_CORNERS) {
        throw in.refusal("row has over " + CityMap.MAX_CORNERS + " cells");
      }
      String rest = in.word("", LONGEST_TAIL);
      if (!rest.isEmpty() && (cells != first + 1 || !Decimal.TAIL.matcher(rest).matches())) {
        throw in.refusal("unknown cell in column " + first + ", expected 0 or 1, or 0.0 or 1.0");
      }
    } while (in.findItemOrEndLine());
    return cells;
  }
}

package solve.cops.io;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import solve.cops.CityMap;
import solve.input.InputException;
import solve.input.InputReader;
import solve.input.Tokens;
import solve.view.Printable;
import solve.view.Words;

/**
 * On each line a corner, perhaps a colon, its neighbours, and perhaps NetworkX's data in braces.
 * Nothing in the file can confirm a reading, so whatever is doubtful is refused.
 */
public final class AdjacencyListFormat {
  private static final Pattern NUMBER = Pattern.compile("0|[1-9][0-9]*");
  private static final int LONGEST_WORD = 40;

  private final Tokens in;
  private final int mostCorners;

  /** The file's numbers, and the order in which each was first seen. */
  private final SortedMap<Integer, Integer> places = new TreeMap<>();

  private final List<BitSet> neighbours = new ArrayList<>();
  private final BitSet headed = new BitSet();

  private AdjacencyListFormat(InputReader in) {
    this.in = in.tokens();
    mostCorners = CopsLimits.maxCorners(in.isStrict());
  }

  /**
   * Reads a whole input. A header or weights would read as alleys, so it tells what it has read.
   */
  public static CityMap read(InputReader reader, Consumer<String> note) {
    AdjacencyListFormat list = new AdjacencyListFormat(reader);
    list.in.refuseIfCompressed();
    for (int lines = 0; list.in.findLineOfData(); lines++) {
      if (lines == EdgeListFormat.MAX_ALLEYS) {
        throw list.in.refusal("over " + lines + " lines");
      }
      list.readLine();
    }
    int corners = list.places.size();
    if (corners < CopsLimits.minCorners(reader.isStrict())) {
      throw list.in.refusal("the input has " + Words.count(corners, "corner"));
    }
    CityMap map = CopsLimits.checked(list.build(), reader.isStrict(), list.in.line());
    long ends =
        IntStream.range(0, corners).mapToLong(corner -> map.neighbours(corner).length).sum();
    String change =
        list.places.lastKey() < corners
            ? ""
            : "; the numbers "
                + list.places.firstKey()
                + " to "
                + list.places.lastKey()
                + " are renumbered 0 to "
                + (corners - 1)
                + ", in ascending order";
    note.accept(
        "read "
            + Words.count(corners, "corner")
            + " and "
            + Words.count(ends / 2, "alley")
            + change);
    return map;
  }

  private void readLine() {
    long line = in.line();
    int corner = readCorner();
    boolean hasColon = in.takes(':');
    boolean hasMore = (hasColon && !in.isAtEndOfItem()) || in.findItemOrEndLine();
    if (hasMore && !hasColon && in.peek() == ':') {
      hasColon = in.takes(':');
      hasMore = !in.isAtEndOfItem() || in.findItemOrEndLine();
    }
    if (hasColon && headed.get(corner)) {
      throw new InputException(
          line, "this corner has headed an earlier line: does the file hold two graphs?");
    }
    headed.set(corner, hasColon || headed.get(corner));
    readNeighbours(corner, hasMore);
  }

  private void readNeighbours(int corner, boolean any) {
    BitSet onLine = new BitSet();
    boolean hasMore = any;
    for (; hasMore && in.peek() != '{'; hasMore = in.findItemOrEndLine()) {
      int other = readCorner();
      if (other == corner || onLine.get(other)) {
        throw in.refusal(
                other == corner
                    ? "no alley joins a corner to itself"
                    : "a neighbour stands twice on the line")
            .hinting("a matrix needs --format matrix, and weights must go");
      }
      onLine.set(other);
    }
    if (hasMore && onLine.isEmpty()) {
      throw in.refusal("data in braces follows no alley: NetworkX's multiline list is not read");
    }
    long line = in.line();
    if (hasMore && in.skipLine(in.offset()) != '}') {
      throw new InputException(line, "the data in braces must end the line");
    }
    neighbours.get(corner).or(onLine);
  }

  private int readCorner() {
    String word = in.word(':', LONGEST_WORD);
    if (!NUMBER.matcher(word).matches()) {
      InputException fault =
          in.refusal(
              "a corner is '"
                  + Printable.excerpt(word, 24)
                  + "', expected a whole number with no leading zero");
      throw DimacsFormat.looksLikeALine(word) ? fault.hinting(DimacsFormat.HINT) : fault;
    }
    int place =
        places.computeIfAbsent(
            in.number(word, "a corner", 0, Integer.MAX_VALUE), number -> neighbours.size());
    if (place == mostCorners) {
      throw in.refusal("over " + mostCorners + " corners");
    }
    if (place == neighbours.size()) {
      neighbours.add(new BitSet());
    }
    return place;
  }

  private CityMap build() {
    int[] cornerAt = new int[places.size()];
    int corner = 0;
    for (int place : places.values()) {
      cornerAt[place] = corner++;
    }
    CityMap.Builder map = new CityMap.Builder(cornerAt.length);
    for (int place : places.values()) {
      neighbours.get(place).stream()
          .forEach(other -> map.addAlley(cornerAt[place], cornerAt[other]));
    }
    return map.build();
  }
}

package solve.cops.io;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import solve.cops.CityMap;
import solve.cops.io.ListRows.Row;
import solve.input.InputException;
import solve.input.InputReader;
import solve.view.Words;

/**
 * Reads a map from an adjacency list, whose rows are a vertex and its neighbours. Nearly any
 * numbers could pass for that, so a file must keep one of three rules: every list has a colon,
 * every vertex begins exactly one line, or every line is a pair.
 */
public final class AdjacencyListFormat {
  /** A map, and the file's number for each corner. */
  public record Labelled(CityMap map, List<Integer> labels) {
    public boolean isRenumbered() {
      return labels.get(labels.size() - 1) >= labels.size();
    }

    /** Returns a notice of how many corners and alleys were read, and of any renumbering. */
    public String summary() {
      int last = labels.size() - 1;
      long ends = IntStream.rangeClosed(0, last).mapToLong(v -> map.neighbours(v).length).sum();
      String counts =
          "read " + Words.count(last + 1, "corner") + " and " + Words.count(ends / 2, "alley");
      return isRenumbered()
          ? "%s; the numbers %s to %s are renumbered 0 to %s, in ascending order"
              .formatted(counts, labels.get(0), labels.get(last), last)
          : counts;
    }
  }

  private final int mostCorners;

  /** Maps each vertex number in the file to its index in order of first appearance. */
  private final NavigableMap<Integer, Integer> places = new TreeMap<>();

  private final List<BitSet> neighbours = new ArrayList<>();

  /** The vertices that have begun a row, by their index in {@code places}. */
  private final BitSet headed = new BitSet();

  private final BitSet headedWithColon = new BitSet();

  /** The highest line number added so far. The first row may be added last. */
  private long lastLine;

  private long rows;

  /** The number of the first line that does not hold exactly two numbers, or 0 if none. */
  private long firstLongOrShort;

  private boolean allColons = true;
  private boolean allClosed = true;

  private AdjacencyListFormat(boolean strict) {
    mostCorners = CopsLimits.maxCorners(strict);
  }

  /** Reads the whole input as one adjacency list, and returns its map and labels. */
  public static Labelled read(InputReader in) {
    AdjacencyListFormat list = new AdjacencyListFormat(in.isStrict());
    ListRows rows = new ListRows(in.tokens());
    int order = rows.readTitle();
    Row first = rows.next();
    if (first == null) {
      throw in.tokens().refusal("the input has 0 corners");
    }
    boolean mayBeSize = order < 0 && first.mayBeSize();
    for (Row row = mayBeSize ? rows.next() : first; row != null; row = rows.next()) {
      list.add(row);
    }
    if (mayBeSize && !(first.numbers().size() == 1 && list.isWholeShowg(first.numbers().get(0)))) {
      list.refuseIfSize(first);
      list.add(first);
    }
    if (order >= 0 && !list.isWholeShowg(order)) {
      throw in.tokens().refusal("the title promises " + order + " lists of the form V : U U;");
    }
    list.requireARule();
    if (list.places.size() < CopsLimits.minCorners(in.isStrict())) {
      throw in.tokens().refusal("the input has " + Words.count(list.places.size(), "corner"));
    }
    return new Labelled(
        CopsLimits.checked(list.build(), in.isStrict(), in.line()),
        List.copyOf(list.places.keySet()));
  }

  private void add(Row row) {
    lastLine = Math.max(lastLine, row.line());
    List<Integer> numbers = row.numbers();
    int corner = place(numbers.get(0));
    if (row.hasColon() && headedWithColon.get(corner)) {
      throw new InputException(
          row.line(), "this corner has headed an earlier line: " + ListRows.SEVERAL_GRAPHS);
    }
    headed.set(corner);
    headedWithColon.set(corner, row.hasColon() || headedWithColon.get(corner));
    BitSet inRow = new BitSet();
    for (int number : numbers.subList(1, numbers.size())) {
      int other = place(number);
      if (other == corner || inRow.get(other)) {
        throw new InputException(
            row.line(),
            other == corner
                ? "no alley joins a corner to itself"
                : "a neighbour stands twice on the line");
      }
      inRow.set(other);
    }
    neighbours.get(corner).or(inRow);
    rows++;
    if (numbers.size() != 2 && (firstLongOrShort == 0 || row.line() < firstLongOrShort)) {
      firstLongOrShort = row.line();
    }
    allColons &= row.hasColon();
    allClosed &= row.isClosed();
    if (rows > mostCorners + 1) {
      requireARule(); // Only pairs need so many rows, so an endless list of longer ones ends here.
    }
  }

  private int place(int number) {
    int place = places.computeIfAbsent(number, unseen -> neighbours.size());
    if (place == mostCorners) {
      throw new InputException(lastLine, "over " + mostCorners + " corners");
    }
    if (place == neighbours.size()) {
      neighbours.add(new BitSet());
    }
    return place;
  }

  private boolean eachCornerHeadsOneRow() {
    return headed.cardinality() == places.size() && rows == places.size();
  }

  private void requireARule() {
    if (!allColons && !eachCornerHeadsOneRow() && firstLongOrShort > 0) {
      throw new InputException(
          firstLongOrShort,
          "this line is no pair, and not every corner begins exactly one line; remove any weights"
              + " or header, or put a colon after the first number of each list");
    }
  }

  private boolean isWholeShowg(int order) {
    return allColons && allClosed && order > 0 && rows == order && eachCornerHeadsOneRow();
  }

  /** Throws if the first row, not yet added, could be a size line (N, or N M) for the rest. */
  private void refuseIfSize(Row first) {
    List<Integer> size = first.numbers();
    int corners = size.get(0);
    // The rest may leave out the corners that have no alley, and may count from 0 or from 1.
    boolean cornersFit =
        places.isEmpty()
            ? corners > 1 || (corners == 1 && size.size() == 2)
            : places.size() == corners
                || places.lastKey() - Math.min(1, places.firstKey()) < corners;
    long listed = countListed(false);
    // M may count lines, neighbours or alleys. In METIS a line's first number is a neighbour too.
    if (cornersFit
        && (size.size() == 1
            || LongStream.of(rows, listed, listed - countListed(true) / 2, (listed + rows) / 2)
                .anyMatch(count -> count == size.get(1)))) {
      throw new InputException(
          first.line(),
          "this line could be a size or a corner; if it is a size, read pairs as the format edges,"
              + " or delete it; if it is a corner, put a colon after its first number");
    }
  }

  /** Counts the entries of all neighbour lists, or only those whose reverse is listed too. */
  private long countListed(boolean onlyMutual) {
    return IntStream.range(0, neighbours.size())
        .mapToLong(
            u ->
                neighbours.get(u).stream()
                    .filter(v -> !onlyMutual || neighbours.get(v).get(u))
                    .count())
        .sum();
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

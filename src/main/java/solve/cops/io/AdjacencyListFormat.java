package solve.cops.io;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import solve.cops.CityMap;
import solve.cops.io.ListRows.Row;
import solve.input.InputException;
import solve.input.InputReader;
import solve.view.Words;

/**
 * A map as rows of a corner and its neighbours. Little in the file can confirm a reading, so
 * whatever can be read in two ways is refused.
 */
public final class AdjacencyListFormat {
  /** A map, and the file's number for each corner. */
  public record Labelled(CityMap map, List<Integer> labels) {
    public boolean isRenumbered() {
      return labels.get(labels.size() - 1) >= labels.size();
    }

    /** What was read, for the user to check. */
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

  /** The file's numbers, and the order in which each was first seen. */
  private final NavigableMap<Integer, Integer> places = new TreeMap<>();

  private final List<BitSet> neighbours = new ArrayList<>();

  /** The corners that have stood before a colon. */
  private final BitSet headed = new BitSet();

  /** The furthest line so far. The first row may be added last. */
  private long lastLine;

  private boolean allPairs = true;
  private boolean allTriples = true;
  private boolean allOfShowg = true;

  private AdjacencyListFormat(boolean strict) {
    mostCorners = CopsLimits.maxCorners(strict);
  }

  /** Reads a whole input. */
  public static Labelled read(InputReader in) {
    AdjacencyListFormat list = new AdjacencyListFormat(in.isStrict());
    ListRows rows = new ListRows(in.tokens());
    int order = rows.readTitle();
    Row first = rows.next();
    boolean mayBeSize = order < 0 && first != null && first.mayBeSize();
    for (Row row = mayBeSize ? rows.next() : first; row != null; row = rows.next()) {
      list.add(row);
    }
    if (first != null && mayBeSize && !list.isSizeOfShowg(first)) {
      list.refuseIfSize(first);
      list.add(first);
    }
    int corners = list.places.size();
    if (order >= 0 && !list.isWholeShowg(order)) {
      throw in.tokens()
          .refusal("the title promises " + order + " lists of the form V : U U;")
          .hinting("the output of showg -e needs --format edges");
    }
    if (first == null || corners < CopsLimits.minCorners(in.isStrict())) {
      throw in.tokens().refusal("the input has " + Words.count(corners, "corner"));
    }
    if (list.allTriples && list.countListed(true) < list.countListed(false)) {
      throw new InputException(
          first.line(),
          "every line has three numbers, so the third could be a weight or a neighbour; "
              + ListRows.DROP_WEIGHTS
              + "; if it is a neighbour, put a colon after the first number of each line");
    }
    return new Labelled(
        CopsLimits.checked(list.build(), in.isStrict(), in.line()),
        List.copyOf(list.places.keySet()));
  }

  private void add(Row row) {
    lastLine = Math.max(lastLine, row.line());
    List<Integer> numbers = row.numbers();
    int corner = place(numbers.get(0));
    if (row.hasColon() && headed.get(corner)) {
      throw new InputException(
          row.line(), "this corner has headed an earlier line: " + ListRows.SEVERAL_GRAPHS);
    }
    headed.set(corner, row.hasColon() || headed.get(corner));
    BitSet inRow = new BitSet();
    for (int number : numbers.subList(1, numbers.size())) {
      int other = place(number);
      if (other == corner || inRow.get(other)) {
        throw new InputException(
                row.line(),
                other == corner
                    ? "no alley joins a corner to itself"
                    : "a neighbour stands twice on the line")
            .hinting(
                numbers.size() == 3
                    ? ListRows.DROP_WEIGHTS
                    : "a matrix needs --format matrix, and N M with pairs needs --format edges");
      }
      inRow.set(other);
    }
    neighbours.get(corner).or(inRow);
    allPairs &= !row.hasColon() && numbers.size() == 2;
    allTriples &= !row.hasColon() && numbers.size() == 3;
    allOfShowg &= row.hasColon() && row.isClosed();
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

  private boolean isWholeShowg(int order) {
    return allOfShowg && order > 0 && headed.cardinality() == order && places.size() == order;
  }

  private boolean isSizeOfShowg(Row first) {
    return first.numbers().size() == 1 && isWholeShowg(first.numbers().get(0));
  }

  /** Refuses a first row, not yet added, that fits the rest as N or N M and would add a corner. */
  private void refuseIfSize(Row first) {
    List<Integer> size = first.numbers();
    if (places.isEmpty() || places.keySet().containsAll(size)) {
      return;
    }
    int corners = size.get(0);
    // A list of pairs leaves out the corners that have no alley. It may count from 0 or from 1.
    boolean holdsPairs = allPairs && places.lastKey() - Math.min(1, places.firstKey()) < corners;
    long listed = countListed(false);
    boolean alleysFit =
        size.size() == 1 || size.get(1) == listed || size.get(1) == listed - countListed(true) / 2;
    if ((holdsPairs || places.size() == corners) && alleysFit) {
      InputException fault =
          new InputException(
              first.line(),
              "this line could be a size or a corner; if it is a size, delete it, and give each"
                  + " corner with no alley a line of its own; if it is a corner, put a colon"
                  + " after its first number");
      throw allPairs && size.size() == 2
          ? fault.hinting("--format edges reads N M and pairs that count from 0")
          : fault;
    }
  }

  /** Counts the neighbours of all corners, or only those that list their corner back. */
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

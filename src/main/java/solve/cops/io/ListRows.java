package solve.cops.io;

import static solve.input.Characters.endsLine;
import static solve.input.Characters.isSeparator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.cops.CityMap;
import solve.input.Characters;
import solve.input.Tokens;
import solve.view.Printable;

/**
 * Splits an adjacency list into rows. A line has a corner, perhaps a colon, its neighbours, perhaps
 * NetworkX's data in braces, and perhaps a comment. A row is a line, or the lines from a colon to a
 * closing semicolon.
 */
final class ListRows {
  static final String SEVERAL_GRAPHS = "only graph6 can hold several graphs";

  private static final int LONGEST_WORD = 40;

  /** A vertex, then its neighbours. A row is closed if a semicolon follows its last number. */
  record Row(
      long line, List<Integer> numbers, boolean hasColon, boolean hasData, boolean isClosed) {
    boolean mayBeSize() {
      return !hasColon && !hasData && numbers.size() <= 2;
    }
  }

  private final Tokens in;

  /** The lines that were read ahead in search of a semicolon, and not yet returned. */
  private final Deque<Row> ahead = new ArrayDeque<>();

  private int lines;
  private boolean isClosed;

  ListRows(Tokens in) {
    this.in = in;
    in.refuseIfCompressed();
  }

  /** Reads showg's title, such as "Graph 1, order 4.", and returns the order, or -1 if untitled. */
  int readTitle() {
    if (!in.findLineOfData() || !in.startsWith("Graph ")) {
      return -1;
    }
    List<String> words = new ArrayList<>();
    while (words.size() < 4 && findItem()) {
      words.add(in.word());
      in.takes(',');
    }
    if (!String.join(" ", words).matches("Graph \\d+ order \\d{1,9}\\.") || findItem()) {
      throw in.refusal("the only title that is read is showg's, such as 'Graph 1, order 4.'");
    }
    in.skipLine(in.offset());
    return Integer.parseInt(words.get(3).replace(".", ""));
  }

  /** Returns the next row, or null after the last. */
  @Nullable Row next() {
    Row row = ahead.isEmpty() ? readLine() : ahead.remove();
    if (row == null || !row.hasColon() || row.isClosed()) {
      return row;
    }
    List<Integer> joined = new ArrayList<>(row.numbers());
    for (Row more; joined.size() <= CityMap.MAX_CORNERS && (more = readLine()) != null; ) {
      ahead.add(more);
      if (more.hasColon()) {
        break;
      }
      joined.addAll(more.numbers());
      if (more.isClosed()) {
        ahead.clear();
        return new Row(row.line(), joined, true, false, true);
      }
    }
    return row;
  }

  private @Nullable Row readLine() {
    if (!in.findLineOfData()) {
      return null;
    }
    if (lines++ == EdgeListFormat.MAX_ALLEYS) {
      throw in.refusal(
          "over "
              + EdgeListFormat.MAX_ALLEYS
              + " lines, which is more than any map of "
              + CityMap.MAX_CORNERS
              + " corners needs");
    }
    long line = in.line();
    List<Integer> numbers = new ArrayList<>(List.of(readNumber()));
    boolean hasMore = in.peek() == ':' || findItem();
    boolean hasColon = in.takes(':');
    if (hasColon) {
      hasMore = (!in.isAtEndOfItem() && in.peek() != '#') || findItem();
    }
    for (; hasMore && in.peek() != '{'; hasMore = findItem()) {
      if (numbers.size() > CityMap.MAX_CORNERS) {
        throw in.refusal("over " + CityMap.MAX_CORNERS + " corners");
      }
      numbers.add(readNumber());
    }
    if (hasMore && numbers.size() == 1) {
      throw in.refusal("data in braces follows no alley: NetworkX's multiline list is not read");
    }
    if (hasMore) {
      skipBraces();
    }
    in.skipLine(in.offset());
    return new Row(line, numbers, hasColon, hasMore, isClosed && !hasMore);
  }

  /** Skips separators, noting a semicolon. Returns whether an item precedes any comment. */
  private boolean findItem() {
    if (in.isStrict()) {
      return in.findItem();
    }
    isClosed = false;
    for (long from = in.offset(); isSeparator(in.peek()); in.skipFiller(from)) {
      isClosed |= in.peek() == ';';
    }
    return !endsLine(in.peek()) && in.peek() != '#';
  }

  /** Skips NetworkX's data in braces. A # inside them, as in a colour, starts no comment. */
  private void skipBraces() {
    boolean hasEnded = false;
    long from = in.offset();
    for (; !endsLine(in.peek()) && !(hasEnded && in.peek() == '#'); in.skipFiller(from)) {
      hasEnded = isSeparator(in.peek()) ? hasEnded : in.peek() == '}';
    }
    if (!hasEnded) {
      throw in.refusal("the data in braces must end the line");
    }
  }

  private int readNumber() {
    String word = in.takes(':') ? ":" : in.word(":#", LONGEST_WORD);
    if (isPlainNumber(word)) {
      return in.number(word, "a corner", 0, Integer.MAX_VALUE);
    }
    if (word.equals("Graph") && lines > 1) {
      throw in.refusal("a title follows the data: " + SEVERAL_GRAPHS);
    }
    throw in.refusal(
        "a corner is '"
            + Printable.excerpt(word, 24)
            + "', expected a whole number with no leading zero");
  }

  /** Returns whether the word is digits with no leading zero. A regex would double reading time. */
  private static boolean isPlainNumber(String word) {
    for (int at = 0; at < word.length(); at++) {
      if (!Characters.isDigit(word.charAt(at))) {
        return false;
      }
    }
    return word.length() == 1 || (word.length() > 1 && word.charAt(0) != '0');
  }
}

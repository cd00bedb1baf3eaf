package solve.input;

import static solve.input.Characters.isDigit;

import java.io.InputStream;
import java.io.Reader;
import java.util.Optional;
import solve.view.Words;

/**
 * Reads the shape that all judge input has: titles, a size, then rows of cells or numbers. A row is
 * a line, unless the size shares its line with everything else. The first fault throws an {@link
 * InputException}, and nothing after it is read.
 */
public final class InputReader {
  /** The advice in an error message about an input that holds several cases. */
  public static final String ONE_CASE =
      "a run takes one case, and solve check takes a folder of them";

  /** How many surplus items of a row are counted for the message. */
  private static final int SURPLUS_COUNTED = 10_000;

  private final Tokens tokens;
  private final boolean isTyped;

  private boolean oneLine;
  private long rowLine = 1;

  /** How many numbers earlier rows have taken from the current line. */
  private int takenFromLine;

  /** With {@code strict}, only the judge's own layout is taken. */
  public InputReader(InputStream in, boolean strict) {
    this(Text.reader(in), strict);
  }

  public InputReader(Reader in, boolean strict) {
    this(in, strict, /* isTyped= */ false);
  }

  /** If the input {@code isTyped} at a terminal, {@link #expectEnd} does not wait for more. */
  public InputReader(Reader in, boolean strict, boolean isTyped) {
    this.tokens = new Tokens(in, strict);
    this.isTyped = isTyped;
  }

  public boolean isStrict() {
    return tokens.strict;
  }

  /** Returns the underlying tokenizer, which shares this reader's position. */
  public Tokens tokens() {
    return tokens;
  }

  /** Returns the line number of the row that was read last. */
  public long line() {
    return rowLine;
  }

  /** Returns an exception that names the line of the row that was read last. */
  public InputException refusal(String cause) {
    return new InputException(rowLine, cause);
  }

  /**
   * Moves to the first line of data, which starts with a number. A title may start with one too, if
   * it holds a letter that is none of the {@code cells}.
   */
  public void skipTitles(Alphabet cells) {
    new Titles(tokens, cells).skip(false);
  }

  /** Skips an edge list's titles. No title starts with a number, and a DIMACS p line is refused. */
  public void skipTitlesOfEdges(Alphabet cells) {
    new Titles(tokens, cells).skip(true);
  }

  /**
   * Returns the character {@code places} ahead, a few thousand at most; see {@link Characters}.
   * Blocks until it arrives, so in a dialogue look no further than the format is sure to go.
   */
  public int ahead(int places) {
    return tokens.ahead(places);
  }

  /** Reads the size, after {@link #skipTitles}. Call {@link #endHeader} when its line is done. */
  public int readSize(Alphabet cells, int min, int max) {
    rowLine = tokens.line();
    String word = tokens.word();
    if (word.startsWith("0") && holdsOnly(cells, word)) {
      throw refusal(
          "the size is "
              + word
              + ", expected "
              + min
              + " to "
              + max
              + "; is the size line missing?");
    }
    return tokens.number(word, isStrict() ? "the size (under --strict)" : "the size", min, max);
  }

  /** Reads a further number from the size's line. */
  public int readHeaderNumber(String what, int min, int max) {
    if (!tokens.findItem()) {
      throw refusal(what + " is missing after the size");
    }
    return tokens.number(tokens.word(), what, min, max);
  }

  /** Ends the size's line. If more items stand on it, the whole input must be on that line. */
  public void endHeader() {
    oneLine = tokens.findItemOrEndLine();
    if (oneLine && isStrict()) {
      throw refusal("--strict: the size has a line of its own");
    }
  }

  /** Fills {@code row} with row number {@code index} of a square grid. */
  public void readCells(Alphabet cells, CellRow row, int index) {
    int size = row.marks.length;
    beginRow("row", index, size);
    row.marked = 0;
    row.filled = 0;
    do {
      row.add(tokens.cell(cells));
      tokens.takeSpacedCells(cells, row);
    } while (row.filled < size && tokens.findItem());
    int count = row.filled;
    while (hasSurplus(count, size)) {
      tokens.cell(cells);
      count++;
    }
    endRow("row", "cell", count, size);
    if (oneLine && index == size - 1 && isDigit(tokens.peek())) {
      throw refusal("the last row has more than " + Words.count(size, "cell"));
    }
  }

  /**
   * Reads row {@code index} of {@code rows} into {@code row}; messages call it {@code what}. With
   * {@code sharesLine}, the next row may follow on the same line.
   */
  public void readNumbers(String what, int[] row, int index, int rows, boolean sharesLine) {
    beginRow(what, index, rows);
    int count = 0;
    do {
      row[count] = tokens.number(tokens.word(), "a number", Integer.MIN_VALUE, Integer.MAX_VALUE);
      count = tokens.takeSpacedNumbers(row, count + 1);
    } while (count < row.length && tokens.findItem());
    if (sharesLine && count == row.length) {
      takenFromLine += count;
      return;
    }
    while (hasSurplus(count, row.length)) {
      tokens.word();
      count++;
    }
    endRow(what, "number", count, row.length);
  }

  /** Skips to the next row, and returns whether there is one. */
  public boolean hasRow() {
    return oneLine ? tokens.findItem() : tokens.findLineOfData();
  }

  /** Reads the next word, in any layout even if strict; empty at the end of the input. */
  public Optional<String> readWord() {
    if (!tokens.findLine(false)) {
      return Optional.empty();
    }
    rowLine = tokens.line();
    return Optional.of(tokens.word());
  }

  /** Ends a row begun by {@link #readWord}. Returns false if the row holds more items. */
  public boolean tryEndRow() {
    return oneLine || !tokens.findItemOrEndLine();
  }

  /** Refuses anything but blank space, comments and a closing fence from here on. */
  public void expectEnd() {
    if (isTyped) {
      tokens.stopReading();
    }
    if (tokens.findLineOfData()) {
      throw tokens.refusal(
          "data after the end of the input: "
              + Characters.describe(tokens.peek())
              + layoutHint()
              + "; "
              + ONE_CASE);
    }
  }

  private static boolean holdsOnly(Alphabet cells, String word) {
    return word.chars().allMatch(character -> cells.code(character) != Alphabet.NONE);
  }

  private void beginRow(String what, int index, int rows) {
    if (!hasRow()) {
      String cause = "missing " + what + ": found " + index + ", expected " + rows;
      throw new InputException(oneLine ? rowLine : rowLine + 1, cause + layoutHint());
    }
    takenFromLine = tokens.line() == rowLine ? takenFromLine : 0;
    rowLine = tokens.line();
  }

  private boolean hasSurplus(int count, int expected) {
    return !oneLine
        && count >= expected
        && count <= expected + SURPLUS_COUNTED
        && tokens.findItem();
  }

  private void endRow(String what, String item, int count, int expected) {
    if (count != expected) {
      String atLeast = count > expected + SURPLUS_COUNTED ? "at least " : "";
      String cause =
          what
              + " has "
              + atLeast
              + Words.count(takenFromLine + count, item)
              + ", expected "
              + expected;
      throw refusal(cause + layoutHint());
    }
    if (!oneLine) {
      tokens.endLine();
    }
  }

  private String layoutHint() {
    return oneLine
        ? " (the size shares its line, so all must be on it; or is the size line missing?)"
        : "";
  }
}

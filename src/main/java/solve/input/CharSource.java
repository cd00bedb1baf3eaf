package solve.input;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Arrays;

/**
 * A buffered source of characters that counts lines. It blocks only when asked for a character that
 * has not arrived, so it can serve an interactive dialogue over a pipe.
 */
public class CharSource {
  /** What {@link #peek} gives at the end of the input. */
  public static final int END = -1;

  /** The most characters in a run of titles or blank space, so that endless filler is refused. */
  static final int FILLER_LIMIT = 16 << 20;

  private static final int SHORT_NUMBER = 4;

  private final Reader in;
  final boolean strict;
  private boolean ended;

  /** The buffer, unread in {@code [at, limit)}; {@code dropped} characters came before it. */
  private final char[] buffer = new char[1 << 13];

  private int at;
  private int limit;
  private long dropped;
  private long line = 1;
  private long offsetAfterCr = -1;

  /** Unless strict, zero-width characters are passed over and full-width ones made ASCII. */
  CharSource(Reader in, boolean strict) {
    this.in = in;
    this.strict = strict;
  }

  /** Returns the next character without taking it, or {@link #END}. */
  public int peek() {
    if (at < limit && buffer[at] < 0x80) {
      return buffer[at];
    }
    for (int skipped = 0;
        !strict && skipped < FILLER_LIMIT && Characters.isZeroWidth(ahead(0));
        skipped++) {
      at++;
    }
    int next = ahead(0);
    return Character.isHighSurrogate((char) next) && has(2)
        ? Character.codePointAt(buffer, at)
        : next;
  }

  /** Returns the UTF-16 unit {@code places} ahead (a few thousand at most), or {@link #END}. */
  public int ahead(int places) {
    if (!has(places + 1)) {
      return END;
    }
    return strict ? buffer[at + places] : Characters.narrowed(buffer[at + places]);
  }

  /** Takes the character that {@link #peek} has just given, which is not {@link #END}. */
  public void advance() {
    int taken = Character.codePointAt(buffer, at, limit);
    if (taken == '\r') {
      line++;
      offsetAfterCr = offset() + 1;
    } else if (taken == '\n' && offset() != offsetAfterCr) {
      line++;
    }
    at += Character.charCount(taken);
  }

  /** Returns the buffered, unread characters, without converting or consuming them. */
  public CharBuffer buffered() {
    return CharBuffer.wrap(buffer, at, limit - at);
  }

  /** Consumes and returns {@code length} buffered characters, which hold {@code lines} lines. */
  public String takeLines(int length, int lines) {
    at += length;
    line += lines;
    return new String(buffer, at - length, length);
  }

  /** Returns whether {@code text} is next. Waits for no character past the first mismatch. */
  public boolean startsWith(String text) {
    for (int place = 0; place < text.length(); place++) {
      if (ahead(place) != text.charAt(place)) {
        return false;
      }
    }
    return true;
  }

  /** Ends the input after the characters that have already arrived. */
  void stopReading() {
    ended = true;
  }

  /** Returns the line number of the next character, from 1. */
  public long line() {
    return line;
  }

  /** Returns the number of characters consumed so far. */
  public long offset() {
    return dropped + at;
  }

  /**
   * Consumes buffered pairs of a space and a cell into {@code row}. This hot loop of large grids
   * has few branches, since the JIT profiles each one for the first milliseconds.
   */
  void takeSpacedCells(Alphabet cells, CellRow row) {
    skipBackground(cells.background(), row);
    byte[] codes = cells.codes();
    char[] text = buffer;
    int[] marks = row.marks;
    int marked = row.marked;
    int column = row.filled;
    int next = at;
    int end = Math.min(marks.length, column + (limit - next) / 2);
    for (; column < end; column++, next += 2) {
      int cell = text[next + 1];
      int code = codes[cell & 0x7F];
      if (((text[next] ^ ' ') | cell >> 7 | code >>> 31) != 0) { // No space, or no cell.
        break;
      }
      marks[marked] = column << CellRow.CODE_BITS | code;
      marked += -code >>> 31; // Keeps the mark unless the code is 0.
    }
    at = next;
    row.marked = marked;
    row.filled = column;
  }

  /** Skips a run of cells of code 0 with the JDK's bulk comparison. Most large grids are sparse. */
  private void skipBackground(char[] background, CellRow row) {
    int length;
    int differs;
    do {
      length =
          Math.min(
              2 * Math.min(row.marks.length - row.filled, (limit - at) / 2), background.length);
      differs = Arrays.mismatch(buffer, at, at + length, background, 0, length);
      int cells = (differs < 0 ? length : differs) / 2;
      at += 2 * cells;
      row.filled += cells;
    } while (differs < 0 && length > 0);
  }

  /** Reads short buffered numbers between spaces into {@code row}; returns the next free index. */
  int takeSpacedNumbers(int[] row, int from) {
    char[] text = buffer;
    int filled = from;
    while (filled < row.length && at + SHORT_NUMBER + 1 < limit && text[at] == ' ') {
      int first = at + 1;
      int end = first;
      int value = 0;
      while (end < first + SHORT_NUMBER && text[end] >= '0' && text[end] <= '9') {
        value = value * 10 + text[end++] - '0';
      }
      if (end == first || text[end] != ' ' || (text[first] == '0' && end > first + 1)) {
        break;
      }
      row[filled++] = value;
      at = end;
    }
    return filled;
  }

  /** Buffers {@code count} unread characters, unless the input ends first. */
  private boolean has(int count) {
    while (limit - at < count && !ended) {
      System.arraycopy(buffer, at, buffer, 0, limit - at);
      dropped += at;
      limit -= at;
      at = 0;
      try {
        int read = in.read(buffer, limit, buffer.length - limit);
        ended = read < 0;
        limit += Math.max(read, 0);
      } catch (IOException e) {
        throw new FileException("read the input", e);
      }
    }
    return limit - at >= count;
  }
}

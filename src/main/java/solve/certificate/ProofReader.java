package solve.certificate;

import java.io.IOException;
import java.io.Reader;
import solve.input.FileException;
import solve.input.InputException;

/**
 * Reads a certificate one item (a word or a number) at a time. Text that is not a certificate
 * throws {@link InputException}; a missing or wrong item throws {@link Rejection}.
 */
public final class ProofReader {
  static final String MAGIC = "solve-proof";
  static final int VERSION = 1;

  /** The most characters in an item. Any number of 18 digits fits a long. */
  private static final int LONGEST_ITEM = 18;

  private static final int END = -1;

  private final Reader in;
  private final char[] buffer = new char[1 << 13];
  private int position;
  private int filled;

  /** The character that follows the next item. {@code aheadLine} is its line number. */
  private int ahead = ' ';

  private long aheadLine = 1;

  /** The next item, in the first {@code length} characters. It is empty at the end of the file. */
  private final char[] item = new char[LONGEST_ITEM];

  private int length;
  private long itemLine;

  /** The number of the current line, from which the last word was taken. */
  private long line;

  /** Checks the header line against {@code problem}, and takes the word "answer" after it. */
  public ProofReader(Reader in, String problem) {
    this.in = in;
    advance();
    if (!takesLine(MAGIC)) {
      throw refusal("it does not begin with " + MAGIC);
    }
    if (!takes(Integer.toString(VERSION))) {
      throw refusal("this solve reads version " + VERSION + " only");
    }
    if (!takes(problem)) {
      String hint =
          takes("cop-number")
              ? "; it is for cops --cop-number"
              : takes("cops") ? "; it is for cops without --cop-number" : "";
      throw refusal("it is not for " + problem + hint);
    }
    beginLine("answer");
  }

  /** Returns whether the current line has another item. */
  public boolean hasMore() {
    return length > 0 && itemLine == line;
  }

  /** Takes the current line's next item if it is {@code word}, and returns whether it was. */
  public boolean takes(String word) {
    return hasMore() && take(word);
  }

  /**
   * Takes {@code word} if it begins the next line, and returns whether it did. Rejects the current
   * line if it has items left.
   */
  public boolean takesLine(String word) {
    require(!hasMore(), "the line is too long");
    return take(word);
  }

  public void beginLine(String word) {
    if (!takesLine(word)) {
      throw new Rejection("after line " + line + ": expected a line that begins with " + word);
    }
  }

  /** Takes and returns the current line's next number, which must be in {@code [least, most]}. */
  public long number(String what, long least, long most) {
    if (!hasMore()) {
      throw rejection(what + " is missing");
    }
    int first = length > 1 && item[0] == '-' ? 1 : 0;
    long number = 0;
    for (int place = first; place < length; place++) {
      if (item[place] < '0' || item[place] > '9') {
        throw refusal("line " + line + ": " + what + " is not a number");
      }
      number = 10 * number + item[place] - '0';
    }
    number = first == 0 ? number : -number;
    if (number < least || number > most) {
      throw rejection(what + " is " + number + ", expected " + least + " to " + most);
    }
    advance();
    return number;
  }

  public int index(String what, int least, int most) {
    return (int) number(what, least, most);
  }

  public void expectEnd() {
    if (length > 0) {
      throw new Rejection("line " + itemLine + ": more follows the end of the proof");
    }
  }

  /** Throws a {@link Rejection} of the current line unless {@code holds} is true. */
  public void require(boolean holds, String otherwise) {
    if (!holds) {
      throw rejection(otherwise);
    }
  }

  public Rejection rejection(String cause) {
    return new Rejection("line " + line + ": " + cause);
  }

  private boolean take(String word) {
    boolean same = word.length() == length;
    for (int place = 0; same && place < length; place++) {
      same = item[place] == word.charAt(place);
    }
    if (same) {
      line = itemLine;
      advance();
    }
    return same;
  }

  private void advance() {
    while (isBlank(ahead)) {
      int blank = ahead;
      ahead = read();
      aheadLine += blank == '\n' || (blank == '\r' && ahead != '\n') ? 1 : 0;
    }
    itemLine = aheadLine;
    for (length = 0; ahead != END && !isBlank(ahead); ahead = read()) {
      if (length == LONGEST_ITEM) {
        throw refusal("line " + itemLine + ": an item has over " + LONGEST_ITEM + " characters");
      }
      item[length++] = (char) ahead;
    }
  }

  private static boolean isBlank(int character) {
    return character == ' '
        || character == '\n'
        || character == '\r'
        || character == '\t'
        || character == '\uFEFF';
  }

  private int read() {
    if (position == filled) {
      try {
        filled = Math.max(0, in.read(buffer));
        position = 0;
      } catch (IOException e) {
        throw new FileException("read the certificate", e);
      }
    }
    return filled == 0 ? END : buffer[position++];
  }

  private static InputException refusal(String cause) {
    return new InputException("not a certificate: " + cause);
  }
}

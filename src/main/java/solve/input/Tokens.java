package solve.input;

import static solve.input.Characters.describe;
import static solve.input.Characters.endsLine;
import static solve.input.Characters.isDigit;
import static solve.input.Characters.isSeparator;

import java.io.Reader;
import solve.view.Printable;

/** Splits lines into items: cells, numbers and words. Only this class knows the separators. */
public final class Tokens extends CharSource {
  /** How gzip, zip, bzip2, xz, Zstandard and 7-Zip files start, once they are read as text. */
  private static final String[] COMPRESSED = {
    "\037\uFFFD", "PK\3\4", "BZh9", "\uFFFD7zXZ", "(\uFFFD/\uFFFD", "7z\uFFFD\uFFFD'"
  };

  /** The most characters kept of a word. A longer number is out of every range. */
  private static final int LONGEST_WORD = 18;

  /** With {@code strict}, comments and extra blank space are refused, and each line ends in LF. */
  public Tokens(Reader in, boolean strict) {
    super(in, strict);
  }

  public boolean isStrict() {
    return strict;
  }

  /** Moves to the first item of the next line that has one; false at the end of the input. */
  boolean findLine(boolean strictly) {
    long from = offset();
    for (int next = peek(); next != END; next = peek()) {
      if (!isSeparator(next) && !endsLine(next)) {
        return true;
      }
      if (strictly) {
        throw notStrict("no line is blank or indented", next);
      }
      skipFiller(from);
    }
    return false;
  }

  /** Skips blank lines, comments and Markdown fences, and returns whether data follows. */
  public boolean findLineOfData() {
    long from = offset();
    while (findLine(strict)) {
      if (strict || !(peek() == '#' || startsWith("```") || startsWith("~~~"))) {
        return true;
      }
      skipLine(from);
    }
    return false;
  }

  /** Skips the rest of the line and its end, as filler that began at offset {@code from}. */
  public void skipLine(long from) {
    while (!endsLine(peek())) {
      skipFiller(from);
    }
    endLine();
  }

  /** Throws if the input starts like a compressed file. Call before anything is read. */
  public void refuseIfCompressed() {
    for (String start : COMPRESSED) {
      if (startsWith(start)) {
        throw refusal("this is a compressed file: unpack it first");
      }
    }
  }

  /** Moves from the end of an item to the next on its line; false if there is none. */
  public boolean findItem() {
    if (strict) {
      return findItemStrictly();
    }
    long from = offset();
    while (isSeparator(peek())) {
      skipFiller(from);
    }
    return !endsLine(peek());
  }

  /** Moves to the line's next item and returns true, or takes the line's end and returns false. */
  public boolean findItemOrEndLine() {
    boolean found = findItem();
    if (!found) {
      endLine();
    }
    return found;
  }

  private boolean findItemStrictly() {
    int next = peek();
    if (next == '\n') {
      return false;
    }
    if (next != ' ') {
      throw notStrict("one space parts the items and LF ends every line", next);
    }
    advance();
    if (isAtEndOfItem()) {
      throw notStrict("an item follows each space", peek());
    }
    return true;
  }

  /** Takes the line end that {@link #findItem} stopped at. */
  public void endLine() {
    if (peek() != END) {
      advance();
    }
  }

  /** Takes one character of a run of filler that began at offset {@code from}. */
  public void skipFiller(long from) {
    if (offset() - from >= FILLER_LIMIT) {
      throw refusal("over " + (FILLER_LIMIT >> 20) + " MiB of titles or blank space, and no data");
    }
    advance();
  }

  byte cell(Alphabet cells) {
    int next = peek();
    byte code = strict ? cells.code(next) : cells.codeInEitherCase(next);
    if (code == Alphabet.NONE) {
      throw refusal("unknown cell: " + describe(next) + ", expected " + cells);
    }
    advance();
    return code;
  }

  /** Takes the next character if it is {@code character}, and returns whether it was. */
  public boolean takes(char character) {
    boolean isNext = peek() == character;
    if (isNext) {
      advance();
    }
    return isNext;
  }

  public boolean isAtEndOfItem() {
    int next = peek();
    return isSeparator(next) || endsLine(next);
  }

  /** Takes the characters up to the next separator, or the first few of a very long word. */
  public String word() {
    return word("", LONGEST_WORD);
  }

  /** Takes a word that also ends at any of the {@code stops}, cut at {@code longest} characters. */
  public String word(String stops, int longest) {
    StringBuilder word = new StringBuilder();
    for (int next = peek();
        stops.indexOf(next) < 0 && !isSeparator(next) && !endsLine(next);
        next = peek()) {
      if (next == 0) {
        throw refusal("found " + describe(next));
      }
      if (word.length() >= longest) {
        return word.append("...").toString();
      }
      word.appendCodePoint(next);
      advance();
    }
    return word.toString();
  }

  /** Reads {@code word} as a whole number in {@code [min, max]}. */
  public int number(String word, String what, int min, int max) {
    if (word.isEmpty()) {
      throw refusal(what + " is missing");
    }
    boolean cut = word.length() > LONGEST_WORD;
    int end = Math.min(word.length(), LONGEST_WORD);
    int first = end > 1 && (word.charAt(0) == '-' || word.charAt(0) == '+') ? 1 : 0;
    for (int at = first; at < end; at++) {
      if (!isDigit(word.charAt(at))) {
        throw refusal(what + " is '" + Printable.printable(word) + "', expected a whole number");
      }
    }
    long value = cut ? Long.MAX_VALUE : Long.parseLong(word);
    if (value < min || value > max) {
      throw refusal(what + " is " + word + ", expected " + min + " to " + max);
    }
    if (strict && !word.equals(Long.toString(value))) {
      throw refusal("--strict: " + what + " is written " + word + ", expected " + value);
    }
    return (int) value;
  }

  public InputException refusal(String cause) {
    return new InputException(line(), cause);
  }

  private InputException notStrict(String rule, int found) {
    return refusal("--strict: " + rule + ", but found " + describe(found));
  }
}

package solve.input;

import java.util.Locale;
import solve.view.Printable;

/** Classifies the characters of an input, and names them in messages. */
public final class Characters {
  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private static final int CTRL_Z = 0x1A;
  private static final int UNDECODABLE = 0xFFFD;

  private Characters() {}

  /**
   * Returns whether the character is a tab, any space, a byte-order mark or DOS's end-of-file mark.
   * An undecodable byte counts too: among the rows it is some code page's no-break space.
   */
  public static boolean isBlank(int character) {
    if (character < 0x80) {
      return character == ' ' || character == '\t' || character == CTRL_Z;
    }
    return character == UNDECODABLE
        || character == BYTE_ORDER_MARK
        || Character.isSpaceChar(character);
  }

  /** Returns whether the character may stand between two items of a line. */
  public static boolean isSeparator(int character) {
    return isBlank(character) || character == ',' || character == ';' || character == '"';
  }

  /** Returns whether the character is U+FFFD, which replaces bytes that are not valid UTF-8. */
  static boolean isUndecodable(int character) {
    return character == UNDECODABLE;
  }

  static boolean isZeroWidth(int character) {
    return character >= 0x80 && Character.getType(character) == Character.FORMAT;
  }

  /** Returns the ASCII form of a full-width (East Asian) character, and any other unchanged. */
  static int narrowed(char character) {
    return character >= '！' && character <= '～' ? character - '！' + '!' : character;
  }

  /** Returns whether the character is CR, LF or the end of the input. */
  public static boolean endsLine(int character) {
    return character == '\n' || character == '\r' || character == CharSource.END;
  }

  public static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  /** Names a character for a message. */
  public static String describe(int character) {
    return switch (character) {
      case CharSource.END -> "the end of the input";
      case 0 -> "a NUL byte (binary data, or UTF-16 with no byte-order mark)";
      case '\n' -> "a line end";
      case '\r' -> "a carriage return";
      case '\t' -> "a tab";
      case ' ' -> "a space";
      case BYTE_ORDER_MARK -> "a byte-order mark";
      default ->
          "'"
              + Printable.printable(Character.toString(character))
              + (character < 0x80 ? "'" : String.format(Locale.ROOT, "' (U+%04X)", character));
    };
  }
}

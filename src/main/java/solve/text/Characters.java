package solve.text;

import java.util.Locale;

/** Sorts the characters of an input, and shows users' text in a form that is safe to print. */
public final class Characters {
  private static final int BYTE_ORDER_MARK = 0xFEFF;

  private Characters() {}

  /** Whether the character is a tab, a space of any kind or a byte-order mark. */
  static boolean isBlank(int character) {
    if (character < 0x80) {
      return character == ' ' || character == '\t';
    }
    return character == BYTE_ORDER_MARK || Character.isSpaceChar(character);
  }

  static boolean isSeparator(int character) {
    return isBlank(character) || character == ',' || character == ';';
  }

  /** Whether the character is CR, LF or the end of the input. */
  public static boolean endsLine(int character) {
    return character == '\n' || character == '\r' || character == CharSource.END;
  }

  static boolean isDigit(int character) {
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
              + printable(Character.toString(character))
              + (character < 0x80 ? "'" : String.format(Locale.ROOT, "' (U+%04X)", character));
    };
  }

  /** The first {@code length} characters, {@link #printable}, and dots if there are more. */
  public static String excerpt(String text, int length) {
    return text.length() > length ? printable(text.substring(0, length)) + "..." : printable(text);
  }

  /** Spells out whatever could steer a terminal, is invisible or is illegal in XML. */
  public static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int character = text.codePointAt(at);
      if (isVisible(character)) {
        shown.appendCodePoint(character);
      } else {
        shown.append(
            String.format(Locale.ROOT, character <= 0xFF ? "\\x%02x" : "\\u%04x", character));
      }
    }
    return shown.toString();
  }

  private static boolean isVisible(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.UNASSIGNED -> false;
      default -> character == ' ' || !Character.isSpaceChar(character);
    };
  }
}

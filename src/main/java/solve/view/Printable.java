package solve.view;

import java.util.List;
import java.util.Locale;

/** Shows users' text in a form that is safe to print. */
public final class Printable {
  private Printable() {}

  /** Returns the first {@code length} characters, {@link #printable}, with "..." if cut. */
  public static String excerpt(String text, int length) {
    return text.length() > length ? printable(text.substring(0, length)) + "..." : printable(text);
  }

  /** Returns the first {@code most} lines, each cut to {@code length}, and "..." for any more. */
  public static String lines(String text, int most, int length) {
    List<String> lines = text.lines().limit(most + 1L).toList();
    StringBuilder shown = new StringBuilder();
    for (int index = 0; index < lines.size(); index++) {
      shown
          .append(index < most ? excerpt(lines.get(index).replace("\t", "    "), length) : "...")
          .append('\n');
    }
    return shown.toString();
  }

  /** Returns the text with a plain space for each Unicode space. Tools put those in paths. */
  public static String withPlainSpaces(String text) {
    return text.replaceAll("\\p{Zs}", " ");
  }

  /** Returns a name or a path, made {@link #printable}, with each Unicode space as a plain one. */
  public static String name(String name) {
    return printable(withPlainSpaces(name));
  }

  /** Returns the text with hex escapes for control, invisible and XML-illegal characters. */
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

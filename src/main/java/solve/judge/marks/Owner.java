package solve.judge.marks;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.judge.students.FileNames;
import solve.view.Words;

/**
 * The owner of a row of marks: a student, or outside a class a solution.
 *
 * @param id empty if there is none
 */
public record Owner(String name, String id) {
  /** The characters that would end a name or a line, or make a spreadsheet run or trim a cell. */
  private static final Pattern ESCAPED = Pattern.compile("[%#\\p{Cc}]|^[-=+@' ]");

  /** What a spreadsheet drops from a cell: the zeros before a number, and a formula's quote. */
  private static final Pattern DROPPED = Pattern.compile("^(0+(?=\\d+$)|'(?=\\s*[-=+@]))");

  private static final String BEFORE_ID = " #";

  /** Returns the owner whose {@link #key} is given. */
  static Owner ofKey(String key) {
    String[] parts = (key + BEFORE_ID).split(BEFORE_ID, -1);
    return new Owner(unescaped(parts[0]), unescaped(parts[1]));
  }

  /** Returns the canonical spelling that a row's record stores, such as "Ana #101". */
  String key() {
    return Words.nonEmpty(BEFORE_ID, escaped(name.replaceFirst("^\\./", "")), escaped(id));
  }

  /** Returns this owner without the leading zeros, quote and spaces that a spreadsheet may drop. */
  Owner loosely() {
    return new Owner(
        DROPPED.matcher(name.strip()).replaceFirst(""),
        DROPPED.matcher(id.strip()).replaceFirst(""));
  }

  /** Returns a key for the name alone, which no spreadsheet changes. */
  String nameKey() {
    return new Owner(name, "").loosely().key();
  }

  /** Returns the name and the id for a message, such as "Ana 101". */
  String title() {
    return Words.nonEmpty(" ", name, id);
  }

  private static String escaped(String text) {
    return ESCAPED
        .matcher(FileNames.composed(text))
        .replaceAll(found -> "%" + HexFormat.of().toHexDigits((byte) found.group().charAt(0)));
  }

  private static String unescaped(String text) {
    return Pattern.compile("%(\\p{XDigit}{2})")
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    Character.toString(HexFormat.fromHexDigits(found.group(1)))));
  }
}

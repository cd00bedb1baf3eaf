package solve.judge;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Iterator;
import java.util.Optional;
import solve.text.Characters;

/**
 * Compares two outputs line by line. It ignores a byte-order mark, the style of line ends, spaces
 * at line ends, blank lines at the end, and the reason under a grader's FAIL or PARTFAIL.
 */
final class Comparison {
  private static final int SHOWN_CHARACTERS = 60;

  private Comparison() {}

  /** Decodes a file or a program's output: UTF-16 if a byte-order mark says so, else UTF-8. */
  static String decode(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    String text = new String(bytes, mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Describes the first difference, in one safe line, if there is one. */
  static Optional<String> firstDifference(String expected, String actual) {
    Iterator<String> wanted = expected.lines().iterator();
    Iterator<String> given = actual.lines().iterator();
    boolean failed = false;
    for (long line = 1; wanted.hasNext() || given.hasNext(); line++) {
      Optional<String> want = next(wanted);
      Optional<String> got = next(given);
      boolean isReason = failed && line == 2;
      String text = want.orElse("");
      if (!isReason && !text.equals(got.orElse(""))) {
        return Optional.of("line " + line + ": expected " + show(want) + ", got " + show(got));
      }
      failed = text.equals("FAIL") || text.equals("PARTFAIL");
    }
    return Optional.empty();
  }

  private static Optional<String> next(Iterator<String> lines) {
    if (!lines.hasNext()) {
      return Optional.empty();
    }
    String line = lines.next();
    int end = line.length();
    while (end > 0 && (line.charAt(end - 1) == ' ' || line.charAt(end - 1) == '\t')) {
      end--;
    }
    return Optional.of(line.substring(0, end));
  }

  private static String show(Optional<String> line) {
    return line.map(
            text ->
                text.isEmpty()
                    ? "a blank line"
                    : "'" + Characters.excerpt(text, SHOWN_CHARACTERS) + "'")
        .orElse("the end of the output");
  }
}

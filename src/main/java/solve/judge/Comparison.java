package solve.judge;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import solve.view.Printable;

/**
 * Compares two outputs line by line. It ignores the style of line ends, spaces at line ends, blank
 * lines at the end, and any line that one of the {@code problems} takes as a freely worded reason.
 */
public record Comparison(List<? extends Problem<?>> problems) {
  private static final int SHOWN_CHARACTERS = 60;

  /** Returns the first difference as one printable line, or empty if the outputs match. */
  public Optional<String> firstDifference(String expected, String actual) {
    Iterator<String> wanted = expected.lines().iterator();
    Iterator<String> given = actual.lines().iterator();
    String above = "";
    for (long line = 1; wanted.hasNext() || given.hasNext(); line++) {
      String want = wanted.hasNext() ? trimmed(wanted.next()) : null;
      String got = given.hasNext() ? trimmed(given.next()) : null;
      String text = Objects.toString(want, "");
      if (!text.equals(Objects.toString(got, "")) && !isReason(line, above)) {
        return Optional.of("line " + line + ": expected " + show(want) + ", got " + show(got));
      }
      above = text;
    }
    return Optional.empty();
  }

  /** Returns the output's first {@linkplain Problem#isReason reason} line, made printable. */
  Optional<String> reason(String output) {
    Iterator<String> lines = output.lines().map(String::strip).iterator();
    String above = "";
    for (long number = 1; lines.hasNext(); number++) {
      String line = lines.next();
      if (isReason(number, above)) {
        return Optional.of(Printable.excerpt(line, 2 * SHOWN_CHARACTERS));
      }
      above = line;
    }
    return Optional.empty();
  }

  /** Returns a note if a wrong output differs only in spacing, letter case or extra lines. */
  static Optional<String> nearMiss(String expected, String actual) {
    String wanted = expected.replaceAll("\\s", "");
    String given = actual.replaceAll("\\s", "");
    if (wanted.equalsIgnoreCase(given)) {
      return Optional.of(
          wanted.equals(given)
              ? "only the spacing differs"
              : expected.strip().equalsIgnoreCase(actual.strip())
                  ? "only the letter case differs"
                  : "only letter case and spacing differ");
    }
    Iterator<String> lines = actual.lines().iterator();
    for (String line : expected.strip().lines().toList()) {
      do {
        if (!lines.hasNext()) {
          return Optional.empty();
        }
      } while (!lines.next().strip().equals(line.strip()));
    }
    return Optional.of("the answer is there, but with extra lines")
        .filter(note -> !wanted.isEmpty());
  }

  private boolean isReason(long line, String above) {
    return problems.stream().anyMatch(problem -> problem.isReason(line, above));
  }

  private static String trimmed(String line) {
    int end = line.length();
    while (end > 0 && (line.charAt(end - 1) == ' ' || line.charAt(end - 1) == '\t')) {
      end--;
    }
    return line.substring(0, end);
  }

  private static String show(@Nullable String line) {
    if (line == null) {
      return "the end of the output";
    }
    return line.isEmpty() ? "a blank line" : "'" + Printable.excerpt(line, SHOWN_CHARACTERS) + "'";
  }
}

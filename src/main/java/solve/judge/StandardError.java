package solve.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Picks out what matters in a program's standard error, without knowing its language. */
final class StandardError {
  private static final int ERROR_LINES = 8;
  private static final int FRAMES = 2;

  private static final Pattern FRAME = Pattern.compile("\\s+(at |\\.\\.\\. \\d+ more)");
  private static final Pattern CAUSE =
      Pattern.compile("^(?!\\s).{0,200}?(Exception|Error|panic(ked)?)\\b");

  /** Matches a sanitizer's finding, but not its memory map, which says little to a student. */
  private static final Pattern FINDING =
      Pattern.compile("(ERROR|WARNING|SUMMARY): \\w+Sanitizer|: runtime error: ");

  /** Matches a sanitizer's stack frame in the submission. Library paths start with / . or (. */
  private static final Pattern OWN_FRAME = Pattern.compile("\\s+#\\d+ .* [^\\s/.(]\\S*:\\d+");

  private StandardError() {}

  /** Returns whether a JVM ran out of heap, which happens before it exceeds the memory limit. */
  static boolean saysOutOfMemory(String errors) {
    return errors.contains("java.lang.OutOfMemoryError: Java heap");
  }

  /** Returns the few lines of standard error that best show why the program failed. */
  static List<String> excerpt(String errors) {
    return FINDING.matcher(errors).find() ? findings(errors) : lastLines(errors);
  }

  /** Returns the last sanitizer findings, each with its first frames. The last ended the run. */
  private static List<String> findings(String errors) {
    List<String> lines = new ArrayList<>();
    int frames = FRAMES;
    for (String line : errors.lines().toList()) {
      boolean isFinding = FINDING.matcher(line).find();
      frames = isFinding ? 0 : frames;
      if (isFinding || (OWN_FRAME.matcher(line).matches() && frames++ < FRAMES)) {
        lines.add(line);
      }
    }
    return lines.subList(Math.max(0, lines.size() - ERROR_LINES), lines.size());
  }

  /** Returns the last lines, with stack traces cut short and the last exception's line kept. */
  private static List<String> lastLines(String errors) {
    List<String> lines = new ArrayList<>();
    int frames = 0;
    int cause = Integer.MAX_VALUE;
    for (String line : errors.lines().filter(line -> !line.isBlank()).toList()) {
      frames = FRAME.matcher(line).lookingAt() ? frames + 1 : 0;
      cause = CAUSE.matcher(line).lookingAt() ? lines.size() : cause;
      if (frames <= FRAMES) {
        lines.add(line);
      }
    }
    int first = Math.max(0, lines.size() - ERROR_LINES);
    if (cause < first) {
      lines.set(first, lines.get(cause));
      lines.set(first + 1, "...");
    }
    return lines.subList(first, lines.size());
  }
}

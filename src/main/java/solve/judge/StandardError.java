package solve.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads what a program wrote to standard error. A command may be in any language, so none is known.
 */
final class StandardError {
  private static final int ERROR_LINES = 8;
  private static final int FRAMES = 2;

  private static final Pattern FRAME = Pattern.compile("\\s+(at |\\.\\.\\. \\d+ more)");
  private static final Pattern CAUSE =
      Pattern.compile("^(?!\\s).{0,200}?(Exception|Error|panic(ked)?)\\b");

  /** A sanitizer's finding, and then a map of the memory, which says little to a student. */
  private static final Pattern FINDING =
      Pattern.compile("(ERROR|WARNING|SUMMARY): \\w+Sanitizer|: runtime error: ");

  /** A sanitizer's frame in her own file. Those of libraries have a path that starts elsewhere. */
  private static final Pattern OWN_FRAME = Pattern.compile("\\s+#\\d+ .* [^\\s/.(]\\S*:\\d+");

  private StandardError() {}

  /** A virtual machine with a limited heap ends so before it goes over the memory limit. */
  static boolean saysOutOfMemory(String errors) {
    return errors.contains("java.lang.OutOfMemoryError: Java heap");
  }

  /** The few lines that best show why it failed. */
  static List<String> excerpt(String errors) {
    return FINDING.matcher(errors).find() ? findings(errors) : lastLines(errors);
  }

  /** Each finding with its first frames. The last one ended the run, so it is always kept. */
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

  /** A trace that names its cause first is cut short. */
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

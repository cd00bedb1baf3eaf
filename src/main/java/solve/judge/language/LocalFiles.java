package solve.judge.language;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import solve.judge.Program;
import solve.judge.process.Execution;
import solve.judge.process.Feed;
import solve.judge.process.Limits;
import solve.judge.process.Run;
import solve.judge.process.Scratch;

/**
 * Gives advice on a failed program that was seen to use a local file, such as input.txt, that a
 * judge does not have.
 *
 * @param names files that the program may try to open and not report as missing, as in C
 */
record LocalFiles(Launcher launcher, List<String> names) implements Program.Advisor {
  private static final int MOST_NAMES = 10;
  private static final Pattern NAME =
      Pattern.compile("(?<=\0)(?:\\./)?(\\w[\\w.-]{0,80}\\.(?:txt|in|inp|dat))\0");

  private static final Pattern ERROR = Pattern.compile("^(?!\\s).{0,200}?(Exception|Error)\\b");

  /** Matches the message of Python, Node or Java for a missing file, and captures the file name. */
  private static final Pattern MISSING =
      Pattern.compile(
          "(?:FileNotFoundError|ENOENT):.*'(.+)'|(?:FileNotFound|NoSuchFile)Exception: ([^(\\r\\n]+)");

  /** Returns the strings in an object file that look like the names of data files. */
  static List<String> namesIn(String object) {
    return NAME.matcher(object)
        .results()
        .map(found -> found.group(1))
        .distinct()
        .limit(MOST_NAMES)
        .toList();
  }

  @Override
  public List<String> on(Run failed, Program.Retrial retrial, String command)
      throws InterruptedException {
    boolean isMute = failed.succeeded() && failed.output().isBlank();
    Matcher missing = MISSING.matcher(lastError(failed));
    if (missing.find() && (isMute || !failed.succeeded())) {
      String name = Objects.requireNonNullElse(missing.group(1), missing.group(2)).strip();
      return remark("it could not open the local file " + name);
    }
    if (names.isEmpty() && !isMute) {
      return List.of();
    }
    try (Scratch work = new Scratch()) {
      boolean passes = retrial.passes((feed, limits) -> runWithFiles(work, feed, limits));
      if (passes && !names.isEmpty()) {
        return remark("it passes if the input is in the local file " + String.join(" or ", names));
      }
      return OwnFiles.under(work.folder, Integer.MAX_VALUE).stream()
          .filter(file -> isMute && isWritten(work, file))
          .findFirst()
          .map(file -> remark("it prints nothing, and writes the local file " + file.getFileName()))
          .orElse(List.of());
    }
  }

  /** Returns the last error line on stderr, or "". The program may have handled earlier ones. */
  private static String lastError(Run failed) {
    return failed
        .errors()
        .lines()
        .filter(ERROR.asPredicate())
        .reduce("", (earlier, later) -> later);
  }

  private Run runWithFiles(Scratch work, Feed feed, Limits limits) throws InterruptedException {
    if (feed instanceof Feed.Bytes input) {
      names.forEach(name -> work.write(name, input.bytes()));
    }
    return launcher.runIn(work, feed, limits);
  }

  /** Whether the program wrote this file: it is not empty, not code and not a copy of the input. */
  private static boolean isWritten(Scratch work, Path file) {
    String name = work.folder.relativize(file).toString();
    return Files.isRegularFile(file)
        && !OwnFiles.isCode(name)
        && !file.endsWith(Execution.INPUT)
        && file.toFile().length() > 0
        && !(Files.exists(work.folder.resolve(Execution.INPUT))
            && work.head(name).equals(work.head(Execution.INPUT)));
  }

  private static List<String> remark(String seen) {
    return List.of(seen + "; a judge gives the input on standard input, and reads standard output");
  }
}

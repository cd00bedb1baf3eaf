package solve.judge.students;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.judge.language.OwnFiles;
import solve.judge.process.Feed;

/**
 * A file that was handed in, on disk or in a zip.
 *
 * @param path the relative path, with slashes; the path of a folder in a zip ends in a slash
 * @param zippedBytes the size that its zip claims for it, or 0 on disk
 */
record HandedFile(String path, long zippedBytes, Feed.Opener content) {
  private static final Pattern WAY_OUT =
      Pattern.compile("^([/\\\\]|[A-Za-z]:[/\\\\])|(^|[/\\\\])\\.\\.([/\\\\]|$)");

  /** Matches a path in a build tool's output folder, where only code counts. */
  private static final Pattern BUILT = Pattern.compile("(^|/)(build|target)/");

  HandedFile at(String otherPath) {
    return new HandedFile(otherPath, zippedBytes, content);
  }

  boolean leavesItsFolder() {
    return WAY_OUT.matcher(path).find();
  }

  /** Whether the file is ignored: it is a folder, or it belongs to the student's tools. */
  boolean isPassedOver() {
    return !leavesItsFolder()
        && (path.isEmpty()
            || path.endsWith("/")
            || Stream.of(path.split("/")).anyMatch(OwnFiles::isIgnored)
            || (BUILT.matcher(path).find() && !OwnFiles.isCode(path)));
  }

  /** Returns the first component of the path. */
  String top() {
    return path.indexOf('/', 1) > 0 ? path.substring(0, path.indexOf('/', 1)) : path;
  }

  /** Returns this file with the first component of its path removed. */
  HandedFile belowTop() {
    return at(path.substring(path.indexOf('/', 1) + 1));
  }
}

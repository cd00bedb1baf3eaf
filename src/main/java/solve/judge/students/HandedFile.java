package solve.judge.students;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.judge.language.OwnFiles;
import solve.judge.process.Feed;

/**
 * A file that was handed in, on disk or in a zip.
 *
 * @param path its folders and name, with slashes between; that of a zip's folder ends in one
 * @param zippedBytes the size that its zip claims for it, or 0 on disk
 */
record HandedFile(String path, long zippedBytes, Feed.Opener content) {
  private static final Pattern WAY_OUT =
      Pattern.compile("^([/\\\\]|[A-Za-z]:[/\\\\])|(^|[/\\\\])\\.\\.([/\\\\]|$)");

  /** Tools fill these folders with what they build, so only sources count there. */
  private static final Pattern BUILT = Pattern.compile("(^|/)(build|target)/");

  HandedFile at(String otherPath) {
    return new HandedFile(otherPath, zippedBytes, content);
  }

  boolean leavesItsFolder() {
    return WAY_OUT.matcher(path).find();
  }

  /** Whether it is worth no look: a folder, or something of her tools. */
  boolean isPassedOver() {
    return !leavesItsFolder()
        && (path.isEmpty()
            || path.endsWith("/")
            || Stream.of(path.split("/")).anyMatch(OwnFiles::isIgnored)
            || (BUILT.matcher(path).find() && !OwnFiles.isCode(path)));
  }

  /** The first part of its path. */
  String top() {
    return path.indexOf('/', 1) > 0 ? path.substring(0, path.indexOf('/', 1)) : path;
  }

  /** The same file, as seen from the first folder of its path. */
  HandedFile belowTop() {
    return at(path.substring(path.indexOf('/', 1) + 1));
  }
}

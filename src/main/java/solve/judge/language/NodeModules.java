package solve.judge.language;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the student's files that a JavaScript source may load. Node has no one way to list both
 * kinds of module, so each string in a file is tried as a path from that file's folder.
 */
final class NodeModules {
  private static final Pattern STRING = Pattern.compile("(?<=['\"`])[^'\"`\\n]{1,200}(?=['\"`])");

  /** The suffixes that Node adds to a module's name, in the order in which it tries them. */
  private static final List<String> ENDINGS = List.of("", ".js", ".json", "/index.js");

  private NodeModules() {}

  /** Adds to the build's usage those {@code others} that the source may load, even indirectly. */
  static void addUsed(Build build, Set<String> others) {
    Queue<Path> unread = new ArrayDeque<>(List.of(build.file()));
    while (!others.isEmpty() && !unread.isEmpty()) {
      Path file = unread.remove();
      addSettings(build, file, others);
      for (MatchResult string : STRING.matcher(build.read(file.toString())).results().toList()) {
        String stem = resolve(build.nameOf(file), string.group());
        List<String> fitting =
            ENDINGS.stream().map(ending -> stem + ending).filter(others::contains).toList();
        if (!fitting.isEmpty() && !build.usage.files.contains(fitting.get(0))) {
          build.usage.add(fitting.get(0), fitting.size() > 1);
          unread.add(build.copies().resolve(fitting.get(0)));
        }
      }
    }
  }

  /** Resolves a path from a file's folder, as text, since it may be no valid {@link Path}. */
  private static String resolve(String file, String relative) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : (file + "/../" + relative).split("/", -1)) {
      if (part.equals("..")) {
        parts.pollLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return String.join("/", parts);
  }

  /**
   * Marks the nearest package.json above a file as replaceable. That package.json says how Node
   * reads the file, but may be another project's.
   */
  private static void addSettings(Build build, Path file, Set<String> others) {
    Stream.iterate(file, inner -> !inner.equals(build.copies()), Path::getParent)
        .map(inner -> build.nameOf(inner.resolveSibling("package.json")))
        .filter(others::contains)
        .findFirst()
        .ifPresent(build.usage.replaceable::add);
  }
}

package solve.judge.language;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** Lists the further ways to build C or C++, in which a namesake stands in for a header. */
final class OtherHeaders {
  private OtherHeaders() {}

  /**
   * Returns the ways that hide included files which share their name with a different file of the
   * student's, or with a standard header.
   */
  static List<Way> of(Build build, NativeBuilder builder, Collection<String> included)
      throws InterruptedException {
    if (build.usage.isRepeat) {
      return afterRepeat(build, builder);
    }
    List<String> replaceable = new ArrayList<>();
    for (String path : included) {
      Path copy = build.copies().resolve(path);
      if (namesakes(build, path).stream()
              .anyMatch(other -> !OwnFiles.areTwins(copy, build.copies().resolve(other)))
          || isStandard(build, builder, path)) {
        replaceable.add(path);
      }
    }
    return build.way.withoutEach(replaceable);
  }

  /**
   * Returns the ways that follow one whose hidden headers changed no object file, as is usual for
   * old copies. Each leaves one namesake of such a header, or the standard one. To hide headers of
   * other names as well would multiply the ways.
   */
  private static List<Way> afterRepeat(Build build, NativeBuilder builder)
      throws InterruptedException {
    List<Way> ways = new ArrayList<>();
    for (String path : new TreeSet<>(build.way.hidden())) {
      List<String> all = namesakes(build, path);
      for (String left : all) {
        ways.add(build.way.without(all.stream().filter(other -> !other.equals(left)).toList()));
      }
      if (!all.isEmpty() && isStandard(build, builder, path)) {
        ways.add(build.way.without(all));
      }
    }
    return ways;
  }

  /** Returns the paths of the files that the build sees under the same file name as a path's. */
  private static List<String> namesakes(Build build, String path) {
    return OwnFiles.under(build.copies(), Integer.MAX_VALUE).stream()
        .filter(other -> other.endsWith(path.substring(path.lastIndexOf('/') + 1)))
        .map(build::nameOf)
        .toList();
  }

  /** Whether a standard header has a path's file name, by itself or with its folder's. */
  private static boolean isStandard(Build build, NativeBuilder builder, String path)
      throws InterruptedException {
    return build.objects.isStandardHeader(build, builder, path.substring(path.lastIndexOf('/') + 1))
        || (path.contains("/")
            && build.objects.isStandardHeader(
                build, builder, path.replaceFirst("(?s).*/(?=.*/)", "")));
  }
}

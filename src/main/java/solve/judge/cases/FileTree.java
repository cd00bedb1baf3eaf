package solve.judge.cases;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import solve.input.FileException;

/**
 * The files under a path, in natural order. Links are followed, and loops passed over.
 *
 * @param unreadable the folders below the path that could not be opened
 */
public record FileTree(List<Path> files, List<Path> unreadable) {
  private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

  /**
   * Returns the path made absolute, with no . or .. parts. Links keep their names, which may name a
   * problem or an input, but .. leads out of a link's target, as it does for the system.
   */
  public static Path located(Path path) {
    Path absolute = path.toAbsolutePath();
    Path located = absolute.getRoot();
    for (Path part : absolute) {
      try {
        boolean leavesLink = part.toString().equals("..") && Files.isSymbolicLink(located);
        located = (leavesLink ? located.toRealPath() : located).resolve(part).normalize();
      } catch (IOException e) {
        throw new FileException("read " + path, e);
      }
    }
    return located;
  }

  /** Sorts by name, with each run of digits taken as a number: 2 comes before 10. */
  public static <T> List<T> inNaturalOrder(Collection<T> all, Function<T, String> name) {
    IdentityHashMap<T, String> keys = new IdentityHashMap<>();
    all.forEach(
        one -> keys.put(one, NUMBER.matcher(name.apply(one)).replaceAll(FileTree::sortable)));
    return all.stream()
        .sorted(Comparator.<T, String>comparing(keys::get).thenComparing(name))
        .toList();
  }

  /** Returns a regex replacement that puts a number's length first, so that it sorts by value. */
  private static String sortable(MatchResult number) {
    return "0" + (char) ('a' + number.group(1).length()) + "$1";
  }

  public static FileTree under(Path root) {
    List<Path> files = new ArrayList<>();
    List<Path> unreadable = new ArrayList<>();
    SimpleFileVisitor<Path> collector =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            // macOS keeps a file's metadata beside it, as ._NAME.
            if (!attributes.isOther() && !String.valueOf(file.getFileName()).startsWith("._")) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (file.equals(root)) {
              throw new FileException("read " + file, failure);
            }
            if (!(failure instanceof FileSystemLoopException)) {
              unreadable.add(file);
            }
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, collector);
    } catch (IOException e) {
      throw new FileException("read " + root, e);
    }
    return new FileTree(inNaturalOrder(files, Path::toString), unreadable);
  }
}

package solve.judge.language;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.input.FileException;

/** Lists and classifies a student's files, leaving out those that tools keep beside them. */
public final class OwnFiles {
  /** The names of folders that tools make. Sakai keeps the teacher's attachments in the last. */
  private static final Set<String> OF_TOOLS =
      Set.of(
          "venv",
          "node_modules",
          "site-packages",
          "CMakeFiles",
          "__pycache__",
          "__MACOSX",
          "Feedback Attachment(s)");

  private static final Pattern HEADER =
      Pattern.compile("(?is).*\\.(h|hh|hpp|hxx|h\\+\\+|inc|inl|ipp|tpp|tcc)");

  /** Matches the names of archives, notebooks, and sources in languages that solve does not run. */
  private static final Pattern UNREAD_WORK =
      Pattern.compile(
          "(?is).*\\.(tar|zip|(?<!-wrapper\\.)jar|t?gz|t?bz2?|t?xz|zst|7z|rar|alz|egg|ipynb"
              + "|rs|go|cs|fs|vb|swift|ts|rb|php|pl|lua|r|jl|m|scala|hs|ml|pas|pp|dart|zig|nim|pyw)");

  private OwnFiles() {}

  /** Whether a file or a folder of this name is passed over. */
  public static boolean isIgnored(String name) {
    return name.startsWith(".") || OF_TOOLS.contains(name);
  }

  /** Whether a build could have any use for a file of this name. */
  public static boolean isCode(String name) {
    return Language.of(name).isPresent()
        || isHeader(name)
        || SourceFile.properName(name).endsWith(".json");
  }

  /** Whether a file of this name may hold a program that solve cannot try. */
  public static boolean isUnreadWork(String name) {
    return UNREAD_WORK.matcher(SourceFile.properName(name)).matches();
  }

  public static boolean isHeader(String name) {
    return HEADER.matcher(SourceFile.properName(name)).matches();
  }

  /**
   * Returns the paths sorted by their distance from a folder. In a tie the shorter name is first,
   * since a copy's name is usually the original's with something added.
   */
  static List<Path> nearestFirst(Collection<Path> paths, Path folder) {
    return paths.stream()
        .map(path -> Map.entry(folder.relativize(path), path))
        .sorted(
            Map.Entry.comparingByKey(
                Comparator.<Path>comparingInt(
                        steps -> steps.toString().isEmpty() ? 0 : steps.getNameCount())
                    .thenComparing(steps -> steps.startsWith(".."))
                    .thenComparingInt(steps -> steps.toString().length())
                    .thenComparing(Path::toString)))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Whether two files hold the same bytes, so that neither is an alternative to the other. */
  static boolean areTwins(Path one, Path other) {
    try {
      return Files.mismatch(one, other) < 0;
    } catch (IOException e) {
      throw new FileException("read in the temporary folder", e);
    }
  }

  /** Returns {@code root} and the folders below it, leaving out those with no file at any depth. */
  static List<Path> foldersUnder(Path root) {
    return under(root, Integer.MAX_VALUE).stream()
        .flatMap(
            file ->
                Stream.iterate(
                    file.getParent(), folder -> folder.startsWith(root), Path::getParent))
        .distinct()
        .toList();
  }

  /**
   * Returns the files under a folder, breadth first, until {@code most} entries have been seen. A
   * link, or a folder that cannot be read, is listed and not entered.
   */
  public static List<Path> under(Path root, int most) {
    List<Path> files = new ArrayList<>();
    Queue<Path> folders = new ArrayDeque<>(List.of(root));
    for (int seen = 0; seen < most && !folders.isEmpty(); ) {
      Path folder = folders.remove();
      try (Stream<Path> entries = Files.list(folder)) {
        for (Path entry : entries.limit(most).sorted().toList()) {
          seen++;
          if (!isIgnored(String.valueOf(entry.getFileName()))) {
            (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) ? folders : files).add(entry);
          }
        }
      } catch (IOException | UncheckedIOException unreadable) {
        files.add(folder);
      }
    }
    return files;
  }
}

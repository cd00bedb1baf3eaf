package solve.judge.students;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import solve.input.FileException;
import solve.judge.language.OwnFiles;

/**
 * A folder or a file directly under a class's path.
 *
 * @param files those in a folder, by their paths from it, or the one file itself
 */
record ClassEntry(String name, boolean isFolder, Supplier<List<HandedFile>> files) {
  /** Hidden entries are no students. */
  static boolean isShown(String name) {
    return (!name.startsWith(".") || name.equals(".."))
        && !name.isEmpty()
        && !name.equals("__MACOSX");
  }

  static ClassEntry onDisk(Path path) {
    String name = String.valueOf(path.getFileName());
    boolean isFolder = Files.isDirectory(path);
    return new ClassEntry(
        name, isFolder, () -> isFolder ? filesUnder(path) : List.of(file(name, path)));
  }

  /** A link may lead to a classmate's file, so only one that stays in her folder is followed. */
  private static List<HandedFile> filesUnder(Path folder) {
    List<HandedFile> files = new ArrayList<>();
    try {
      Path real = folder.toRealPath();
      for (Path file : OwnFiles.under(real, Integer.MAX_VALUE)) {
        String path = real.relativize(file).toString().replace(File.separatorChar, '/');
        if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
          throw new FileException(
              "read the folder " + folder.getFileName() + "/" + path,
              new AccessDeniedException(path));
        }
        boolean isHers = Files.exists(file) && file.toRealPath().startsWith(real);
        files.add(file(isHers ? path : path + " (a link that leads outside)", file));
      }
    } catch (IOException e) {
      throw new FileException("read the folder", e);
    }
    return files;
  }

  /** A pipe or a device would never end. */
  private static HandedFile file(String path, Path file) {
    return new HandedFile(
        path,
        0,
        false,
        () ->
            Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream());
  }

  /** The entries of a zip, or of the one folder that it wraps. */
  static List<ClassEntry> in(List<HandedFile> zipped, Predicate<String> isStudent) {
    Map<String, List<HandedFile>> tops = byTop(zipped);
    if (tops.size() == 1) {
      Map.Entry<String, List<HandedFile>> only = tops.entrySet().iterator().next();
      if (isFolder(only.getValue())
          && !isStudent.test(only.getKey())
          && !only.getValue().get(0).at(only.getKey()).leavesItsFolder()) {
        tops = byTop(only.getValue().stream().map(HandedFile::belowTop).toList());
      }
    }
    List<ClassEntry> entries = new ArrayList<>();
    tops.forEach(
        (name, all) -> {
          boolean isFolder = isFolder(all);
          List<HandedFile> files =
              all.stream()
                  .map(file -> isFolder && !file.leavesItsFolder() ? file.belowTop() : file)
                  .filter(file -> !isFolder || !file.isPassedOver())
                  .toList();
          entries.add(new ClassEntry(name, isFolder, () -> files));
        });
    return entries;
  }

  private static Map<String, List<HandedFile>> byTop(List<HandedFile> files) {
    return files.stream()
        .filter(file -> isShown(file.top()))
        .collect(Collectors.groupingBy(HandedFile::top));
  }

  private static boolean isFolder(List<HandedFile> files) {
    return files.stream().anyMatch(file -> !file.path().equals(file.top()));
  }
}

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
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.input.FileException;
import solve.input.Text;
import solve.judge.OutputFile;
import solve.judge.language.Language;
import solve.judge.language.OwnFiles;

/**
 * A folder or a file directly under a class's path.
 *
 * @param files a folder's files, with paths relative to it, or else the one file itself
 */
record ClassEntry(String name, boolean isFolder, Supplier<List<HandedFile>> files) {
  /** Returns a folder's entries, less hidden ones, the {@code outputs} and their kept copies. */
  static List<ClassEntry> under(Path folder, List<Path> outputs) throws IOException {
    List<ClassEntry> entries = new ArrayList<>();
    for (Path entry : list(folder)) {
      if (isShown(String.valueOf(entry.getFileName())) && !holdsOnly(entry, outputs)) {
        entries.add(onDisk(entry));
      }
    }
    return entries;
  }

  /** Whether an entry is an output, a kept copy of one, or a folder that holds only those. */
  private static boolean holdsOnly(Path entry, List<Path> outputs) throws IOException {
    boolean leadsToOne = false;
    for (Path output : outputs) {
      if (Files.exists(output) && Files.exists(entry)) {
        if (Files.isSameFile(output, entry)) {
          return true;
        }
        leadsToOne |= output.toRealPath().startsWith(entry.toRealPath());
      }
    }
    for (Path inner : leadsToOne ? list(entry) : List.<Path>of()) {
      leadsToOne &= holdsOnly(inner, outputs);
    }
    return leadsToOne || OutputFile.isCopy(String.valueOf(entry.getFileName()));
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  /** Whether an entry of this name may be a student: it is not hidden, empty or __MACOSX. */
  private static boolean isShown(String name) {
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

  /**
   * Returns the files under a student's folder. A link is followed only if it stays in the folder,
   * since it could lead to a classmate's file.
   */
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
        boolean isOwn = Files.exists(file) && file.toRealPath().startsWith(real);
        files.add(
            isOwn
                ? file(path, file)
                : new HandedFile(
                    path + " (a link that leads outside)", 0, InputStream::nullInputStream));
      }
    } catch (IOException e) {
      throw new FileException("read the folder", e);
    }
    return files;
  }

  /** Returns a file on disk. A pipe or a device reads as empty, since it might never end. */
  private static HandedFile file(String path, Path file) {
    return new HandedFile(
        path,
        0,
        () ->
            Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream());
  }

  /** Whether the entry holds a source or a zip. An unreadable entry is assumed to. */
  boolean holdsSources() {
    try {
      return files.get().stream()
          .anyMatch(
              file ->
                  !file.isPassedOver()
                      && (Language.of(file.path()).isPresent() || Zip.isZip(file.path())));
    } catch (FileException unreadable) {
      return true;
    }
  }

  /** Whether the entry is a readable, non-empty folder whose name is not ".." or absolute. */
  boolean isWrapper() {
    try {
      return isFolder
          && !name.equals("..")
          && !name.matches("/.*|[A-Za-z]:")
          && !files.get().isEmpty();
    } catch (FileException unreadable) {
      return false;
    }
  }

  /** Returns the file's first line, or "" if the entry is a folder or cannot be read. */
  String firstLine(int mostBytes) {
    try (InputStream in =
        isFolder ? InputStream.nullInputStream() : files.get().get(0).content().open()) {
      return Text.decode(in.readNBytes(mostBytes)).lines().findFirst().orElse("");
    } catch (IOException unreadable) {
      return "";
    }
  }

  /** Groups files into entries by the first component of their paths, less the hidden entries. */
  static List<ClassEntry> in(List<HandedFile> handed) {
    List<ClassEntry> entries = new ArrayList<>();
    byTop(handed)
        .forEach(
            (name, all) -> {
              boolean isFolder = isFolder(all);
              List<HandedFile> files =
                  all.stream()
                      .map(file -> isFolder && !file.leavesItsFolder() ? file.belowTop() : file)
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

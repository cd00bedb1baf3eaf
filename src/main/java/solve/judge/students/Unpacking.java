package solve.judge.students;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import solve.input.FileException;
import solve.input.InputException;
import solve.judge.language.OwnFiles;
import solve.judge.process.Host;
import solve.judge.process.Scratch;

/** Copies one student's code to a temporary folder. Ignored tool files count toward no limit. */
final class Unpacking {
  private static final int MOST_FILES = 20_000;
  private static final long MOST_BYTES = 256 << 20;
  private static final int MOST_NESTING = 4;

  /** Matches solve's launcher, which marks a copy of solve if sample solutions lie beside it. */
  private static final Pattern LAUNCHER =
      Pattern.compile("(?s)(|.*?/)(bin/solve|solve|lib/solve\\.jar)");

  private static final List<String> SOLVES_FOLDERS =
      List.of("samples/", "src/main/", "src/test/", "src/bench/", "src/build/", "target/");

  /** Maps each file's path to that of its copy. A file that is not copied maps to its own path. */
  final Map<String, String> paths = new HashMap<>();

  final Map<String, String> checksums = new HashMap<>();

  /** Why each zip that was left out cannot be read, by its path. */
  final Map<String, String> badZips = new TreeMap<>();

  final Set<String> starterFiles = new HashSet<>();

  private final Starter starter;
  private final Predicate<String> wanted;
  private final Scratch scratch;
  private final Zip.Names zipNames;
  private int files;
  private long bytes;

  Unpacking(Scratch scratch, Zip.Names zipNames, Starter starter, Predicate<String> wanted) {
    this.starter = starter;
    this.wanted = wanted;
    this.zipNames = zipNames;
    this.scratch = scratch;
  }

  /**
   * Adds files under {@code folder}, after checking all their paths and the limits. A zip becomes a
   * folder of its own name.
   */
  void addAll(String folder, List<HandedFile> handed, int nesting) {
    List<String> bundled = foldersOfSolve(handed);
    List<HandedFile> own =
        handed.stream()
            .filter(
                file -> !file.isPassedOver() && bundled.stream().noneMatch(file.path()::startsWith))
            .toList();
    for (HandedFile file : own) {
      bytes += Math.min(file.zippedBytes(), MOST_BYTES + 1);
      require(!file.leavesItsFolder(), folder + file.path() + " would leave its folder");

      require(++files <= MOST_FILES, "there are more than " + MOST_FILES + " files");
      require(bytes <= MOST_BYTES, "the zips hold more than " + (MOST_BYTES >> 20) + " MiB");
    }
    for (HandedFile file : own) {
      String path = folder + file.path();
      for (int copy = 2; paths.containsKey(path); copy++) {
        path = folder + copy + "/" + file.path();
      }
      try {
        addOrExplain(path, file, nesting);
      } catch (InputException e) {
        if (!Zip.isZip(path)) {
          throw e;
        }
        badZips.put(path, String.valueOf(e.getMessage()));
        paths.put(path, path);
      }
    }
  }

  private void addOrExplain(String path, HandedFile file, int nesting) {
    try {
      add(path, file, nesting);
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(
          path + (Zip.isZip(path) ? " is a broken zip: " : " cannot be read: ") + e.getMessage());
    } catch (FileException e) {
      if (e.getCause() instanceof ZipException || e.getCause() instanceof EOFException) {
        throw new InputException(path + " is broken in its zip: " + e.getCause().getMessage());
      }
      throw new FileException("copy " + path, Objects.requireNonNull(e.getCause()));
    }
  }

  private static List<String> foldersOfSolve(List<HandedFile> handed) {
    return handed.stream()
        .map(file -> LAUNCHER.matcher(file.path()))
        .filter(Matcher::matches)
        .map(launcher -> launcher.group(1))
        .filter(
            root ->
                handed.stream()
                    .anyMatch(file -> file.path().startsWith(root + "samples/solutions/")))
        .flatMap(root -> SOLVES_FOLDERS.stream().map(folder -> root + folder))
        .toList();
  }

  private void add(String path, HandedFile file, int nesting) throws IOException {
    if (Zip.isZip(path)) {
      require(
          nesting < MOST_NESTING, "zips lie more than " + MOST_NESTING + " deep in one another");
      try (Zip zip = new Zip(file, zipNames)) {
        addAll(path + "/", zip.files(), nesting + 1);
      }
      return;
    }
    if (starter.holds(file)) {
      starterFiles.add(path);
    }
    if (OwnFiles.isCode(path) || wanted.test(path)) {
      String place = Host.THIS == Host.WINDOWS ? FileNames.portablePath(path) : path;
      // macOS and Windows take two names that differ only in letter case for one.
      while (Files.exists(scratch.folder.resolve(place))) {
        place = place.replaceFirst("[^/]*$", "_$0");
      }
      Path copy = scratch.write(place, file.content());
      checksums.put(path, Checksum.of(() -> Files.newInputStream(copy), Checksum.MOST_BYTES));
      paths.put(path, place);
    } else {
      paths.put(path, path);
    }
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new InputException(fault);
    }
  }
}

package solve.judge.students;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import solve.judge.cases.FileTree;
import solve.judge.language.SourceFile;

/**
 * The files of one attempt, unpacked into a temporary folder.
 *
 * @param copies the path of each file, with that of its copy. The two differ where this system
 *     cannot have the student's name for it. Only code and the texts that were asked for are
 *     copied.
 * @param checksums the {@link Checksum} of each file that was copied
 * @param starterFiles the paths of the files that the coach handed out
 * @param badZips by path, why a zip is broken, unsafe or past a limit
 */
public record HandIn(
    Path folder,
    Map<String, String> copies,
    Map<String, String> checksums,
    Set<String> starterFiles,
    Map<String, String> badZips) {
  /** Returns the paths of all the files, in natural order. */
  public List<String> files() {
    return FileTree.inNaturalOrder(copies.keySet(), path -> path);
  }

  public Path copyOf(String path) {
    return folder.resolve(copies.getOrDefault(path, path));
  }

  /** Returns the paths of the files that are not starter files, in natural order. */
  public List<String> ownFiles() {
    return files().stream().filter(path -> !starterFiles.contains(path)).toList();
  }

  /** Returns the checksums, sorted, of the files that a build knows by these paths. */
  public List<String> checksumsOf(Collection<String> builtFrom) {
    return checksums.entrySet().stream()
        .filter(
            file ->
                builtFrom.contains(SourceFile.properName(copies.getOrDefault(file.getKey(), ""))))
        .map(Map.Entry::getValue)
        .distinct()
        .sorted()
        .toList();
  }
}

package solve.judge.students;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/**
 * An entry of a download, and what its name says.
 *
 * @param attempt empty where the system keeps only one
 * @param file the name that she gave it, or empty if the entry is a folder or the system's own
 */
record Submitted(ClassEntry entry, String name, String id, String attempt, String file) {
  static Submitted of(ClassEntry entry, Matcher parts) {
    UnaryOperator<String> part = group -> Objects.requireNonNullElse(parts.group(group), "");
    return new Submitted(
        entry, part.apply("name"), part.apply("id"), part.apply("attempt"), part.apply("file"));
  }

  /** Entries are one student's only if both the name and the id are the same. */
  static Collection<List<Submitted>> byStudent(List<Submitted> all) {
    return all.stream()
        .collect(Collectors.groupingBy(one -> List.of(FileNames.composed(one.name), one.id)))
        .values();
  }

  Submitted by(String otherName) {
    return new Submitted(entry, otherName, id, attempt, file);
  }

  Submitted named(String otherFile) {
    return new Submitted(entry, name, id, attempt, otherFile);
  }

  /** Its files, by their paths in her own folder. */
  List<HandedFile> files() {
    List<HandedFile> files = entry.files().get();
    return entry.isFolder() || file.isEmpty()
        ? files
        : files.stream().map(one -> one.at(file)).toList();
  }
}

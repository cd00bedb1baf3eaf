package solve.judge.students;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/**
 * An entry of a download, with the student's name and id and the other parts of its name.
 *
 * @param attempt the attempt's name, or empty if the learning system keeps only one
 * @param file the student's name for the file, or empty if the entry is a folder or the system's
 *     own
 */
record Submitted(ClassEntry entry, String name, String id, String attempt, String file) {
  static Submitted of(ClassEntry entry, Matcher parts) {
    UnaryOperator<String> part = group -> Objects.requireNonNullElse(parts.group(group), "");
    return new Submitted(
        entry, part.apply("name"), part.apply("id"), part.apply("attempt"), part.apply("file"));
  }

  /** Groups entries by student. Both the name and the id must be equal. */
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

  /** Returns the entry's files, with the paths that they had in the student's own folder. */
  List<HandedFile> files() {
    List<HandedFile> files = entry.files().get();
    return entry.isFolder() || file.isEmpty()
        ? files
        : files.stream().map(one -> one.at(file)).toList();
  }
}

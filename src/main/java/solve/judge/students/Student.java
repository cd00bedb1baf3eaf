package solve.judge.students;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import solve.input.InputException;
import solve.judge.process.Scratch;

/** One student of a class, with the files of each attempt that was handed in. */
public final class Student {
  public final String name;

  /** The student's id in the learning system, or empty if the layout has none. */
  public final String id;

  private final List<Submitted> entries;
  private final Zip.Names zipNames;

  /** Whether the entry is only guessed to be one student's, and so may hold a whole download. */
  private final boolean mayBeAClass;

  Student(List<Submitted> entries, Zip.Names zipNames, boolean mayBeAClass) {
    name = entries.get(0).name();
    id = entries.get(0).id();
    this.entries = entries;
    this.zipNames = zipNames;
    this.mayBeAClass = mayBeAClass;
  }

  /** Returns the names of the student's attempts, or one empty name if the layout has none. */
  public List<String> attempts() {
    return entries.stream().map(Submitted::attempt).distinct().toList();
  }

  /**
   * Copies the code of one attempt, out of any zips, and the other files that are {@code wanted}.
   *
   * @throws InputException if the files outside the student's zips are unsafe or past a limit
   */
  public HandIn unpack(String attempt, Scratch scratch, Starter starter, Predicate<String> wanted) {
    Unpacking unpacking = new Unpacking(scratch, zipNames, starter, wanted);
    entries.stream()
        .filter(entry -> entry.attempt().equals(attempt))
        .forEach(entry -> unpacking.addAll("", entry.files(), 0));
    if (mayBeAClass) {
      requireOnePerson(unpacking.paths.keySet());
    }
    return new HandIn(
        scratch.folder,
        unpacking.paths,
        unpacking.checksums,
        unpacking.starterFiles,
        unpacking.badZips);
  }

  private static void requireOnePerson(Set<String> paths) {
    List<ClassEntry> parts =
        paths.stream()
            .flatMap(path -> Stream.of(path.split("/")))
            .distinct()
            .map(part -> new ClassEntry(part, false, List::of))
            .toList();
    if (Submitted.byStudent(Layout.of(parts).read(parts)).size() > 1) {
      throw new InputException(
          "it holds a download with several students: give it to --class by itself. If it is one person's work, pass --layout plain");
    }
  }
}

package solve.judge.students;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import solve.input.FileException;
import solve.judge.UsageException;
import solve.judge.cases.FileTree;
import solve.judge.language.OwnFiles;
import solve.judge.language.SourceFile;

/** The students of a class, in natural order. Their files can be read until it is closed. */
public final class Roster implements AutoCloseable {
  /** NAME_ID_assignsubmission_PLUGIN is a folder, or is followed by a file's name. */
  private static final Pattern MOODLE =
      Pattern.compile("(?s)(.+?)_(\\d+)_assignsubmission_[^_]*_?(.*)");

  /** A file's own number comes before its name. A typed text or a link has none. */
  private static final Pattern CANVAS =
      Pattern.compile("(?s)(.+?)(?:_LATE|_late)?_(\\d+)_(?:\\d+_(.+)|((?:text|link)\\.html))");

  /** Canvas numbers a file that is handed in again. */
  private static final Pattern AGAIN = Pattern.compile("-\\d{1,2}(?=(\\.[\\w+]+){1,2}$)");

  public final List<Student> students;
  private final @Nullable Zip zip;

  /** The run's own {@code outputs} are no students. */
  public Roster(Path path, List<Path> outputs) {
    try {
      boolean isFolder = Files.readAttributes(path, BasicFileAttributes.class).isDirectory();
      zip = isFolder ? null : new Zip(path);
      students =
          studentsOf(
              zip == null
                  ? entriesOf(path, outputs)
                  : ClassEntry.in(zip.files(), MOODLE.asMatchPredicate()));
    } catch (ZipException | IllegalArgumentException e) {
      throw new UsageException(
          path + " is neither a folder nor a zip that can be read: " + e.getMessage());
    } catch (IOException e) {
      throw new FileException("read " + path, e);
    }
    if (students.isEmpty()) {
      close();
      throw new UsageException("no student found in " + path);
    }
  }

  private static List<ClassEntry> entriesOf(Path folder, List<Path> outputs) throws IOException {
    List<ClassEntry> entries = new ArrayList<>();
    for (Path entry : list(folder)) {
      if (ClassEntry.isShown(String.valueOf(entry.getFileName())) && !holdsOnly(entry, outputs)) {
        entries.add(ClassEntry.onDisk(entry));
      }
    }
    return entries;
  }

  /** Whether it is an output, or a folder that was made for them. */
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
    return leadsToOne;
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  private static List<Student> studentsOf(List<ClassEntry> unsorted) {
    List<ClassEntry> entries = FileTree.inNaturalOrder(unsorted, ClassEntry::name);
    boolean isCanvas = isCanvas(entries);
    Map<String, Student> withId = new HashMap<>();
    List<ClassEntry> withoutId = new ArrayList<>();
    for (ClassEntry entry : entries) {
      Matcher moodle = MOODLE.matcher(entry.name());
      Matcher found = moodle.matches() ? moodle : CANVAS.matcher(entry.name());
      if (moodle.matches() || (isCanvas && found.matches())) {
        String ownName = Objects.requireNonNullElseGet(found.group(3), () -> found.group(4));
        withId
            .computeIfAbsent(found.group(2), id -> new Student(found.group(1), id))
            .entries
            .add(named(entry, ownName));
      } else {
        withoutId.add(entry);
      }
    }
    if (isCanvas) {
      withId.values().forEach(Roster::dropCanvasNumbers);
    }
    List<Student> students = new ArrayList<>(withId.values());
    Map<String, Long> uses =
        withoutId.stream()
            .collect(Collectors.groupingBy(entry -> key(shortName(entry)), Collectors.counting()));
    for (ClassEntry entry : withoutId) {
      Student student =
          new Student(
              uses.getOrDefault(key(shortName(entry)), 0L) > 1 ? entry.name() : shortName(entry),
              "");
      student.entries.add(entry);
      students.add(student);
    }
    return FileTree.inNaturalOrder(students, student -> student.name + "\0" + student.id);
  }

  /**
   * Names with numbers in them are common, so one entry, or an id with two names, proves nothing.
   */
  private static boolean isCanvas(List<ClassEntry> entries) {
    Map<String, Set<String>> names = new HashMap<>();
    for (ClassEntry entry : entries) {
      Matcher canvas = CANVAS.matcher(entry.name());
      if (canvas.matches() && !MOODLE.matcher(entry.name()).matches()) {
        names.computeIfAbsent(canvas.group(2), id -> new HashSet<>()).add(canvas.group(1));
      }
    }
    return names.size() > 1 && names.values().stream().allMatch(hers -> hers.size() == 1);
  }

  private static void dropCanvasNumbers(Student student) {
    UnaryOperator<String> plain = name -> AGAIN.matcher(name).replaceFirst("");
    List<String> names = student.entries.stream().map(ClassEntry::name).map(plain).toList();
    student.entries.replaceAll(
        entry ->
            Collections.frequency(names, plain.apply(entry.name())) > 1
                ? entry
                : named(entry, plain.apply(entry.name())));
  }

  private static ClassEntry named(ClassEntry entry, String name) {
    return entry.isFolder() || name.isEmpty()
        ? entry
        : new ClassEntry(
            name, false, () -> entry.files().get().stream().map(file -> file.at(name)).toList());
  }

  private static String shortName(ClassEntry entry) {
    return entry.isFolder()
        ? entry.name()
        : (OwnFiles.isCode(entry.name()) ? SourceFile.properName(entry.name()) : entry.name())
            .replaceFirst("(?s)(.)\\.[^.]*$", "$1");
  }

  /** Two names with one key are one file's name on macOS and Windows. */
  public static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .toUpperCase(Locale.ROOT)
        .toLowerCase(Locale.ROOT);
  }

  @Override
  public void close() {
    try {
      if (zip != null) {
        zip.close();
      }
    } catch (IOException e) {
      throw new FileException("close the zip", e);
    }
  }
}

package solve.judge.students;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import solve.input.FileException;
import solve.input.UsageException;
import solve.judge.cases.FileTree;
import solve.judge.language.OwnFiles;
import solve.judge.language.SourceFile;
import solve.view.Words;

/** The students of a class, in natural order. Their files can be read until the roster closes. */
public final class Roster implements AutoCloseable {
  /** The most levels of folders or zips around a download that are looked into. */
  private static final int MOST_WRAPPERS = 4;

  public final List<Student> students;
  private final Optional<Layout> chosen;
  private final Zip.Names zipNames;
  private final Consumer<String> notices;
  private final List<Zip> zips = new ArrayList<>();

  /**
   * Reads the class in a folder or a zip, and tells {@code notices} which layout it used.
   *
   * @param outputs the run's output files and the starter's paths, which are not students
   */
  public Roster(
      Path path,
      List<Path> outputs,
      Optional<Layout> chosen,
      Optional<Charset> encoding,
      Consumer<String> notices) {
    this.chosen = chosen;
    this.notices = notices;
    zipNames = new Zip.Names(encoding, notices);
    List<ClassEntry> entries =
        FileTree.inNaturalOrder(classIn(path, entriesOf(path, outputs)), ClassEntry::name);
    Layout layout = layoutOf(entries);
    students = studentsOf(entries, layout);
    if (students.isEmpty()) {
      close();
      throw new UsageException("no student found in " + path);
    }
    notices.accept(
        Words.count(students.size(), "student") + ", in the " + Words.dashed(layout) + " layout");
    if (chosen.isEmpty() && layout == Layout.PLAIN && !Layout.CANVAS.read(entries).isEmpty()) {
      notices.accept("some names could be Canvas's: if they are, pass --layout canvas");
    }
  }

  private List<ClassEntry> entriesOf(Path path, List<Path> outputs) {
    try {
      if (Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
        return ClassEntry.under(path, outputs);
      }
      List<ClassEntry> entries = ClassEntry.in(open(new Zip(path, zipNames)));
      // Zipping a folder puts the folder itself in the zip.
      boolean isWrapped = entries.size() == 1 && entries.get(0).isWrapper() && !isDownload(entries);
      return isWrapped ? ClassEntry.in(entries.get(0).files().get()) : entries;
    } catch (ZipException | IllegalArgumentException e) {
      throw new UsageException(
          path + " is neither a folder nor a zip that can be read: " + e.getMessage());
    } catch (IOException e) {
      throw new FileException("read " + path, e);
    }
  }

  private List<HandedFile> open(Zip zip) {
    zips.add(zip);
    return zip.files();
  }

  private Layout layoutOf(List<ClassEntry> entries) {
    return chosen.orElseGet(() -> Layout.of(entries));
  }

  private boolean isDownload(List<ClassEntry> entries) {
    return !layoutOf(entries).read(entries).isEmpty();
  }

  /**
   * Returns the class's entries: those given, or those of a download that is wrapped in the only
   * entry with sources.
   */
  private List<ClassEntry> classIn(Path path, List<ClassEntry> entries) {
    List<ClassEntry> inner = entries;
    Optional<ClassEntry> outer = Optional.empty();
    for (int depth = 0; depth <= MOST_WRAPPERS; depth++) {
      if (isDownload(inner)) {
        return inner;
      }
      List<ClassEntry> holders =
          inner.stream().map(this::asFolder).filter(ClassEntry::holdsSources).limit(2).toList();
      if (holders.size() != 1 || !holders.get(0).isWrapper()) {
        break;
      }
      outer = outer.or(() -> Optional.of(holders.get(0)));
      inner = ClassEntry.in(holders.get(0).files().get());
    }
    outer.ifPresent(
        only ->
            notices.accept(
                "only "
                    + only.name()
                    + " holds sources, and it is one student. If it is the class, "
                    + (Files.isDirectory(path)
                        ? "pass --class " + Words.shellQuoted(path + File.separator + only.name())
                        : "unzip it and pass it to --class")));
    return entries;
  }

  /** Returns a zip entry as a folder. A broken zip stays a file, for its own row to report. */
  private ClassEntry asFolder(ClassEntry entry) {
    if (entry.isFolder() || !Zip.isZip(entry.name())) {
      return entry;
    }
    try {
      List<HandedFile> files = open(new Zip(entry.files().get().get(0), zipNames));
      return new ClassEntry(entry.name(), true, () -> files);
    } catch (IOException | IllegalArgumentException | FileException broken) {
      return entry;
    }
  }

  /** Groups the entries into students. An entry that does not fit the layout is its own student. */
  private List<Student> studentsOf(List<ClassEntry> entries, Layout layout) {
    List<Submitted> all = new ArrayList<>(layout.settle(layout.read(entries)));
    Set<ClassEntry> taken = all.stream().map(Submitted::entry).collect(Collectors.toSet());
    List<ClassEntry> others =
        entries.stream()
            .filter(
                entry ->
                    !taken.contains(entry)
                        && !isAboutTheClass(entry)
                        && !(layout == Layout.BRIGHTSPACE && entry.name().equals("index.html")))
            .toList();
    Map<String, Long> uses =
        others.stream()
            .collect(
                Collectors.groupingBy(
                    entry -> FileNames.key(shortName(entry)), Collectors.counting()));
    for (ClassEntry entry : others) {
      String name =
          uses.getOrDefault(FileNames.key(shortName(entry)), 0L) > 1
              ? entry.name()
              : shortName(entry);
      all.add(new Submitted(entry, name, "", "", ""));
    }
    List<Student> found = new ArrayList<>();
    for (List<Submitted> own : Submitted.byStudent(all)) {
      found.add(
          new Student(own, zipNames, chosen.isEmpty() && !taken.contains(own.get(0).entry())));
    }
    return FileTree.inNaturalOrder(found, student -> student.name + "\0" + student.id);
  }

  private static boolean isAboutTheClass(ClassEntry entry) {
    return !entry.isFolder()
        && entry
            .name()
            .matches(
                "(?i)(readme|licen[cs]e|copying)([-_.]\\w\\w)?(\\.(md|markdown|txt|rst|html?|pdf|docx?))?")
        && !OwnFiles.isCode(entry.name());
  }

  private static String shortName(ClassEntry entry) {
    return entry.isFolder()
        ? entry.name()
        : (OwnFiles.isCode(entry.name()) ? SourceFile.properName(entry.name()) : entry.name())
            .replaceFirst("(?s)(.)\\.[^.]*$", "$1");
  }

  @Override
  public void close() {
    zips.forEach(Zip::close);
  }
}

package solve.judge.marks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.input.FileException;
import solve.input.Text;
import solve.judge.OutputFile;
import solve.judge.cases.FileTree;
import solve.judge.score.Mark;
import solve.judge.students.FileNames;
import solve.judge.students.Student;
import solve.view.Printable;
import solve.view.Words;

/** The folder of reports, one per student. A changed report's old text goes to a sibling folder. */
public final class Reports implements AutoCloseable {
  private static final Pattern HEADING = Pattern.compile(Report.HEADING + "(.*)");

  /** The most UTF-8 bytes of a student's name in a file name, so that the whole fits in 255. */
  private static final int LONGEST_NAME = 200;

  private static final int LONGEST_ID = 30;

  private final Path folder;
  private final boolean updates;
  private final Consumer<String> notices;
  private final Map<Student, OutputFile> files = new HashMap<>();
  private final List<FileException> faults = new ArrayList<>();
  private @Nullable Path keptFolder;

  /** Chooses each student's file, and refuses a folder that cannot take the new reports. */
  public Reports(Path folder, List<Student> students, boolean updates, Consumer<String> notices) {
    this.folder = folder;
    this.updates = updates;
    this.notices = notices;
    Map<String, List<String>> there =
        Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
            .sorted()
            .collect(Collectors.groupingBy(FileNames::key));
    Set<String> taken = new HashSet<>();
    for (Student student : students) {
      String stem =
          Words.nonEmpty(
              "_", shortened(student.name, LONGEST_NAME), shortened(student.id, LONGEST_ID));
      for (int number = 1; !files.containsKey(student); number++) {
        String name = FileNames.portable(stem + (number > 1 ? " (" + number + ")" : "") + ".txt");
        there.getOrDefault(FileNames.key(name), List.of(name)).stream()
            .map(spelling -> new OutputFile(folder.resolve(spelling)))
            .filter(file -> !isAnothers(file, student))
            .findFirst()
            .filter(file -> taken.add(FileNames.key(name)))
            .ifPresent(file -> files.put(student, file));
      }
    }
    if (!there.keySet().containsAll(taken)) {
      new OutputFile(folder.resolve(".report")).requireWritable();
    }
  }

  /** Whether a file is the report of another student whose name gives the same file name. */
  private static boolean isAnothers(OutputFile file, Student student) {
    try {
      Matcher heading = HEADING.matcher(Text.decode(file.read()));
      String own = FileNames.composed(Printable.name(student.name));
      String named = heading.find() ? FileNames.composed(heading.group(1)) : own;
      return !named.equals(own)
          && FileNames.key(shortened(named, LONGEST_NAME))
              .equals(FileNames.key(shortened(own, LONGEST_NAME)));
    } catch (FileException forItsSaveToReport) {
      return false;
    }
  }

  private static String shortened(String name, int bytes) {
    CharBuffer safe = CharBuffer.wrap(FileNames.plain(name));
    UTF_8.newEncoder().encode(safe, ByteBuffer.allocate(bytes), true);
    return safe.flip().toString();
  }

  /** Saves a student's report. The old parts stay for the problems in {@code kept}. */
  public synchronized void write(Student student, List<Mark> marks, Map<String, String> kept) {
    OutputFile file = Objects.requireNonNull(files.get(student));
    try {
      byte[] bytes = file.read();
      String old =
          new String(Text.isUtf16(bytes) ? Text.decode(bytes).getBytes(UTF_8) : bytes, ISO_8859_1);
      boolean isOfEarlierRelease = !old.contains(Report.CAVEAT);
      Report report =
          new Report(
              isOfEarlierRelease
                  ? Migration.report(old, marks.stream().map(Mark::problem).toList())
                  : old,
              student.name);
      marks.forEach(
          mark -> report.put(mark, updates, Optional.ofNullable(kept.get(mark.problem().name()))));
      if (!old.equals(report.text())) {
        if (!old.isEmpty()) {
          keep(file, bytes);
        }
        report.addCaveat();
        file.write(report.text().getBytes(ISO_8859_1));
      }
    } catch (FileException e) {
      faults.add(e);
    }
  }

  private void keep(OutputFile file, byte[] bytes) {
    file.requireWritable();
    if (keptFolder == null) {
      boolean isDots = folder.endsWith(".") || folder.endsWith("..");
      keptFolder = OutputFile.freeName(isDots ? FileTree.located(folder) : folder, OutputFile.KEPT);
    }
    file.keep(bytes, keptFolder.resolve(file.path.getFileName()));
    notices.accept("the old reports that differ are kept in " + keptFolder);
  }

  /** Throws the first failure to save a report, and tells the rest. They did not stop marking. */
  @Override
  public synchronized void close() {
    faults.stream().skip(1).forEach(fault -> notices.accept(String.valueOf(fault.getMessage())));
    if (!faults.isEmpty()) {
      throw faults.get(0);
    }
  }
}

package solve.judge.score;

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
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import solve.input.FileException;
import solve.input.Text;
import solve.judge.Margin;
import solve.judge.OutputFile;
import solve.judge.cases.FileTree;
import solve.judge.students.Roster;
import solve.judge.students.Student;
import solve.view.Printable;

/**
 * A report for each student, in a file of her own. What a coach has written above or below an old
 * report stays in the file, and an old report that differs is kept in a folder beside this one.
 */
public final class Feedback implements AutoCloseable {
  private static final String HEADING = "solve's report for ";
  private static final Pattern FIRST_LINE = Pattern.compile(HEADING + "([^\\r\\n]*)");
  private static final Pattern LAST_LINE =
      Pattern.compile("(?dm)^((Score|Total): \\S+ of \\d+00\\b|Not judged: ).*\\n?");

  /**
   * A part of a report has a last line of its own. Reports from 1.2 have parts of the second kind.
   */
  private static final Pattern PART = Pattern.compile("(?m)^== \\w+ ==$|, which did no better:$");

  /** In UTF-8. With an id, a number and the ending, it fits the usual 255 bytes. */
  private static final int LONGEST_NAME = 200;

  private static final int LONGEST_ID = 30;

  private final Path folder;
  private final Consumer<String> notices;
  private final Map<Student, OutputFile> files = new HashMap<>();
  private final Map<OutputFile, String> unsaved = new HashMap<>();
  private @Nullable Path keptFolder;

  /** Refuses a folder that cannot be written, before anything is judged. */
  public Feedback(Path folder, List<Student> students, Consumer<String> notices) {
    this.folder = folder;
    this.notices = notices;
    new OutputFile(folder.resolve(".report")).requireWritable();
    Set<String> taken = new HashSet<>();
    for (Student student : students) {
      String stem =
          safe(student.name, LONGEST_NAME)
              + (student.id.isEmpty() ? "" : "_" + safe(student.id, LONGEST_ID));
      String name = stem;
      for (int number = 2; isAnothers(name, student) || !taken.add(Roster.key(name)); number++) {
        name = stem + " (" + number + ")";
      }
      files.put(student, fileOf(name));
    }
  }

  private OutputFile fileOf(String name) {
    return new OutputFile(folder.resolve(name + ".txt"));
  }

  /** Two students' names can make one file's name, also in different runs. */
  private boolean isAnothers(String name, Student student) {
    try {
      Matcher heading = FIRST_LINE.matcher(Text.decode(fileOf(name).read()));
      String own = Printable.printable(student.name);
      return heading.find()
          && !heading.group(1).equals(own)
          && Roster.key(safe(heading.group(1), LONGEST_NAME))
              .equals(Roster.key(safe(own, LONGEST_NAME)));
    } catch (FileException forItsSaveToReport) {
      return false;
    }
  }

  /** Without the characters that some system forbids in a file's name. */
  private static String safe(String name, int bytes) {
    CharBuffer safe = CharBuffer.wrap(name.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}/\\\\:*?\"<>|]", "_"));
    UTF_8.newEncoder().encode(safe, ByteBuffer.allocate(bytes), true);
    return safe.flip().toString();
  }

  public synchronized void write(Row row) {
    Student student = Objects.requireNonNull(row.student());
    String report = HEADING + Printable.printable(student.name) + "\n\n" + ScoreText.report(row);
    OutputFile file = Objects.requireNonNull(files.get(student));
    try {
      save(file, report);
    } catch (FileException perhapsOnlyNow) {
      unsaved.put(file, report);
    }
  }

  private void save(OutputFile file, String report) {
    // One character for each byte, since a comment may be in any encoding.
    byte[] bytes = file.read();
    String old =
        new String(Text.isUtf16(bytes) ? Text.decode(bytes).getBytes(UTF_8) : bytes, ISO_8859_1);
    String text = inPlaceOfTheOld(old, new String(report.getBytes(UTF_8), ISO_8859_1));
    if (!old.isEmpty() && !Margin.withoutFigures(old).equals(Margin.withoutFigures(text))) {
      Path kept =
          keptFolder == null
              ? OutputFile.keptName(
                  folder.endsWith(".") || folder.endsWith("..") ? FileTree.located(folder) : folder)
              : keptFolder;
      file.keepAs(kept.resolve(file.path.getFileName()));
      keptFolder = kept;
      notices.accept("the old reports that differ are kept in " + kept);
    }
    file.replace(text.getBytes(ISO_8859_1));
  }

  /** The new report, between the texts above and below the old one. */
  private static String inPlaceOfTheOld(String old, String report) {
    Matcher first = FIRST_LINE.matcher(old);
    if (!first.find()) {
      return report;
    }
    List<MatchResult> ends =
        LAST_LINE.matcher(old).region(first.start(), old.length()).results().toList();
    int parts = (int) PART.matcher(old).results().count();
    return old.substring(0, first.start())
        + report
        + (parts < ends.size() ? old.substring(ends.get(parts).end()) : "");
  }

  /** A report that could not be saved has stopped nobody's marking. Now the fault counts. */
  @Override
  public synchronized void close() {
    List<FileException> faults = new ArrayList<>();
    unsaved.forEach(
        (file, report) -> {
          try {
            save(file, report);
          } catch (FileException e) {
            faults.add(e);
          }
        });
    faults.stream().skip(1).forEach(fault -> notices.accept(String.valueOf(fault.getMessage())));
    if (!faults.isEmpty()) {
      throw faults.get(0);
    }
  }
}

package solve.judge.score;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import solve.input.FileException;
import solve.judge.OutputFiles;
import solve.judge.students.Roster;
import solve.judge.students.Student;
import solve.view.Printable;

/** A report for each student, in a file of her own. */
public final class Feedback implements AutoCloseable {
  private static final String HEADING = "solve's report for ";

  /** A comment that a coach has added at either end makes it her file. */
  private static final String OWN_KIND = HEADING + ".*\n(Score: \\d+ of \\d+|Not judged: [^\n]*)\n";

  /** In UTF-8. With an id, a number and the ending, it fits the usual 255 bytes. */
  private static final int LONGEST_NAME = 200;

  private static final int LONGEST_ID = 30;

  private final Map<Student, Path> files = new HashMap<>();
  private final Map<Path, String> unsaved = new ConcurrentHashMap<>();

  /** Refuses, before anything is judged, to replace a file that is not one of these. */
  public Feedback(Path folder, List<Student> students) {
    Set<String> taken = new HashSet<>();
    for (Student student : students) {
      String stem =
          safe(student.name, LONGEST_NAME)
              + (student.id.isEmpty() ? "" : "_" + safe(student.id, LONGEST_ID));
      String name = stem;
      for (int number = 2; !taken.add(Roster.key(name)); number++) {
        name = stem + " (" + number + ")";
      }
      Path file = folder.resolve(name + ".txt");
      OutputFiles.checkReplaceable(
          file,
          OWN_KIND,
          "--feedback would overwrite " + file + ", which is not as solve wrote it");
      files.put(student, file);
    }
  }

  /** Without the characters that some system forbids in a file's name. */
  private static String safe(String name, int bytes) {
    CharBuffer safe = CharBuffer.wrap(name.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}/\\\\:*?\"<>|]", "_"));
    UTF_8.newEncoder().encode(safe, ByteBuffer.allocate(bytes), true);
    return safe.flip().toString();
  }

  public void write(Row row) {
    Student student = Objects.requireNonNull(row.student());
    String text =
        HEADING + Printable.printable(student.name) + "\n\n" + ScoreText.report(row.standing());
    Path file = Objects.requireNonNull(files.get(student));
    try {
      OutputFiles.write(file, text);
    } catch (FileException perhapsOnlyNow) {
      unsaved.put(file, text);
    }
  }

  /** A report that could not be saved has stopped nobody's marking. Now the fault counts. */
  @Override
  public void close() {
    unsaved.forEach(OutputFiles::write);
  }
}

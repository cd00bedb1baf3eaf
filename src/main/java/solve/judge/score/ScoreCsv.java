package solve.judge.score;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import solve.input.FileException;
import solve.judge.OutputFiles;
import solve.judge.Problem;
import solve.judge.students.Student;

/** The marks as a spreadsheet opens them. The file holds every finished row at every moment. */
public final class ScoreCsv implements AutoCloseable {
  private static final List<String> COLUMNS = List.of("solution", "language", "verdict", "score");

  private final Path file;
  private final String header;
  private final SortedMap<Integer, String> rows = new TreeMap<>();
  private boolean isReplaced;

  /** Refuses a path that cannot be written, or a file that is not one of these. */
  public ScoreCsv(Path file, Problem<?> problem, boolean isOfStudents) {
    String marks = String.join(",", COLUMNS) + "(,subtask\\d+)*";
    // A column that a coach has added makes it her file.
    OutputFiles.checkReplaceable(
        file,
        "(" + marks + "|student,id," + marks + ",note)(\\R.*)?",
        "--csv would overwrite " + file + ", which does not have the header of solve's marks");
    this.file = file;
    List<String> names = new ArrayList<>(COLUMNS);
    IntStream.rangeClosed(1, Standing.columns(problem))
        .forEach(number -> names.add("subtask" + number));
    if (isOfStudents) {
      names.addAll(0, List.of("student", "id"));
      names.add("note");
    }
    // Without the mark, Excel takes the names for its system's code page.
    header = '\uFEFF' + line(names);
  }

  /** Rows may come in any order, and from any thread. */
  public synchronized void add(int index, Row row) {
    Mark card = row.standing().mark();
    List<String> cells =
        new ArrayList<>(
            List.of(card.solution().name(), card.solution().languageName(), card.verdict().name()));
    cells.addAll(row.standing().points());
    Student student = row.student();
    if (student != null) {
      cells.addAll(0, List.of(student.name, student.id));
      cells.add(row.standing().note());
    }
    rows.put(index, line(cells));
    try {
      if (Files.isRegularFile(file) || !Files.exists(file)) {
        save();
      }
    } catch (FileException perhapsOnlyNow) {
      // The marking goes on, and the last save reports a fault that lasts.
    }
  }

  /** A pipe can be written only once, so it gets its rows now. */
  @Override
  public synchronized void close() {
    if (!rows.isEmpty()) {
      save();
    }
  }

  /** The text only grows, so after the first time the file is not emptied even for a moment. */
  private void save() {
    OutputFiles.write(
        file,
        header + String.join("", rows.values()),
        StandardOpenOption.CREATE,
        isReplaced ? StandardOpenOption.WRITE : StandardOpenOption.TRUNCATE_EXISTING);
    isReplaced = true;
  }

  private static String line(List<String> cells) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().build(text)) {
      csv.writeRecord(cells.stream().map(ScoreCsv::asText).toList());
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
    return text.toString();
  }

  /** A spreadsheet would run a name that starts like a formula. */
  private static String asText(String name) {
    return name.matches("(?s)\\s*[-=+@].*") ? "'" + name : name;
  }
}

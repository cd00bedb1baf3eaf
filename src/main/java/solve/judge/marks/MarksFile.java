package solve.judge.marks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.Text;
import solve.input.UsageException;
import solve.judge.OutputFile;
import solve.view.Words;

/** The CSV file of marks, saved after each finished row. Its earlier content is kept as a copy. */
public final class MarksFile implements AutoCloseable {
  private final OutputFile file;
  private final Columns columns;
  private final List<Owner> students;
  private final boolean updates;
  private final boolean isNew;
  private final Consumer<String> notices;

  /** This run's rows so far, in the order of the students, each with what its merge changed. */
  private final Map<Row, RowMerge.Changes> rows;

  private Merge merge;

  /** The file's bytes as this run last read or wrote them, to detect somebody else's changes. */
  private byte[] seen = {};

  private boolean isWritten;
  private boolean replacesTypedMarks;
  private int savedRows;

  /**
   * Opens the file, and refuses one that cannot be written or that holds anything but marks.
   *
   * @param students the owners of all the rows that will be added
   * @param updates whether the rows are merged into the file, and do not replace it
   */
  public MarksFile(
      Path path, Columns columns, List<Owner> students, boolean updates, Consumer<String> notices) {
    file = new OutputFile(path);
    this.columns = columns;
    this.students = students;
    this.updates = updates;
    this.notices = notices;
    Map<Owner, Integer> places = new HashMap<>();
    students.forEach(student -> places.putIfAbsent(student, places.size()));
    rows = new TreeMap<>(Comparator.comparing(row -> places.getOrDefault(row.owner(), 0)));
    merge = new Merge(columns, students);
    try {
      file.requireWritable();
    } catch (FileException e) {
      throw new UsageException(
          e.getMessage()
              + (Files.isRegularFile(path) ? "; if a spreadsheet has it open, close it" : ""));
    }
    if (!file.isStream() && Files.exists(path)) {
      file.update(old -> read(old, updates));
    }
    isNew = seen.length == 0;
  }

  /**
   * Parses the file's bytes, notes them as {@link #seen} and returns them. With {@code isBase}, the
   * merge restarts from them, and this run's rows so far are merged again.
   */
  private byte[] read(byte[] bytes, boolean isBase) {
    String text = Text.decode(bytes);
    try {
      if (isBase && !Text.isUnicode(bytes)) {
        throw new InputException("it is not UTF-8; save it again as CSV UTF-8");
      }
      if (!text.isBlank() && isBase) {
        merge = new Merge(Sheet.parse(text, columns.known()), columns, students);
        rows.replaceAll(
            (row, first) -> {
              RowMerge.Changes again = merge.add(row);
              return again.needsCoach() || first.told().isEmpty() ? again : first;
            });
      } else if (!text.isBlank()) {
        replacesTypedMarks =
            Merge.holdsTypedMarks(Sheet.parse(text, columns.known()), columns.known());
      }
    } catch (InputException e) {
      throw new UsageException(
          (isBase ? "cannot merge the marks into " : "--csv would overwrite ")
              + file.path
              + ": "
              + e.getMessage());
    }
    seen = bytes;
    return bytes;
  }

  /**
   * Merges and saves a row, in any order and from any thread. Returns, by problem, the earlier
   * scores that stay above this run's.
   */
  public synchronized Map<String, String> add(Row row) {
    rows.put(row, merge.add(row));
    try {
      if (!file.isStream()) {
        save(false);
      }
    } catch (FileException | UsageException perhapsOnlyNow) {
      // The marking goes on, and the last save reports a fault that lasts.
    }
    return Objects.requireNonNull(rows.get(row)).kept();
  }

  private void save(boolean isLast) {
    seen = file.update(current -> merged(current, isLast));
    savedRows = rows.size();
  }

  /**
   * Returns the bytes that the file must hold in place of {@code current}. Keeps a copy of the old
   * file before the first change.
   */
  private byte[] merged(byte[] current, boolean isLast) {
    if (!Arrays.equals(current, seen)) {
      read(current, updates || isWritten || isNew);
    }
    byte[] bytes = merge.sheet.bytes();
    // While a run only repeats rows that the file has, there is nothing to save or to keep.
    if (Arrays.equals(bytes, current)
        || (!isLast
            && !isWritten
            && !updates
            && Text.decode(current).contains("\n" + merge.latestLine()))) {
      return current;
    }
    if (!isWritten && current.length > 0) {
      Path kept = OutputFile.freeName(file.path, OutputFile.KEPT);
      file.keep(current, kept);
      notices.accept(
          "the old "
              + file.path
              + " is kept as "
              + kept
              + (replacesTypedMarks
                  ? ". It holds typed marks, which the new file lacks; --update would keep them"
                  : ""));
    }
    isWritten = true;
    return bytes;
  }

  @Override
  public synchronized void close() {
    if (rows.isEmpty()) {
      return;
    }
    try {
      save(true);
    } catch (FileException | UsageException e) {
      int lacking = rows.size() - savedRows;
      throw new UsageException(
          e.getMessage()
              + ". "
              + file.path
              + (lacking == 0 ? " may lack rows" : " lacks " + Words.count(lacking, "row"))
              + " of this run. "
              + saveElsewhere());
    }
    if (updates) {
      tellChanges();
    }
  }

  private String saveElsewhere() {
    try {
      Path other = OutputFile.freeName(file.path, OutputFile.UNSAVED);
      file.keep(merge.sheet.bytes(), other);
      return "The marks are saved as " + other;
    } catch (FileException e) {
      return "They could not be saved beside it either, so run the command again";
    }
  }

  /** Tells the coach each row's changes, and last those that need attention. */
  private void tellChanges() {
    List<String> urgent = new ArrayList<>();
    rows.forEach(
        (row, changes) -> {
          Consumer<String> list = changes.needsCoach() ? urgent::add : notices;
          if (!changes.told().isEmpty()) {
            list.accept(row.owner().title() + ": " + String.join("; ", changes.told()));
          }
        });
    long unchanged = rows.values().stream().filter(changes -> changes.told().isEmpty()).count();
    if (isNew) {
      notices.accept(file.path + " is new");
    } else if (unchanged > 0) {
      notices.accept(Words.count(unchanged, "row") + " of this run had no change of marks");
    }
    urgent.addAll(merge.lacking());
    if (!urgent.isEmpty()) {
      notices.accept("please look at these:");
      urgent.forEach(notices);
    }
  }
}

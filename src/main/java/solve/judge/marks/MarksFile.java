package solve.judge.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import solve.input.FileException;
import solve.input.InputException;
import solve.input.Text;
import solve.input.UsageException;
import solve.judge.OutputFile;
import solve.view.Words;

/** The CSV file. It holds every finished row at every moment, and what it held before is kept. */
public final class MarksFile implements AutoCloseable {
  private final OutputFile file;
  private final boolean updates;
  private final boolean isNew;
  private final Consumer<String> notices;
  private final SortedMap<Integer, Row> rows = new TreeMap<>();

  /** What the rows are merged into. */
  private Sheet base = new Sheet();

  private Columns columns;

  /** The file as this run last read or wrote it. Anything else in its place is somebody's work. */
  private byte[] seen = {};

  private boolean isWritten;
  private final Map<String, List<String>> changes = new LinkedHashMap<>();

  /** The changes that were in the file already when it last became the base. */
  private Map<String, List<String>> earlierChanges = Map.of();

  /**
   * Refuses a file that cannot be written, or that holds anything but such marks.
   *
   * @param updates whether the rows are merged into the file, and do not replace it
   */
  public MarksFile(Path path, Columns columns, boolean updates, Consumer<String> notices) {
    file = new OutputFile(path);
    this.columns = columns;
    this.updates = updates;
    this.notices = notices;
    try {
      file.requireWritable();
    } catch (FileException e) {
      throw new UsageException(
          e.getMessage()
              + (Files.isRegularFile(path) ? "; if a spreadsheet has it open, close it" : ""));
    }
    byte[] old = file.read();
    isNew = old.length == 0;
    read(old, updates);
  }

  private void read(byte[] bytes, boolean isBase) {
    String text = Text.decode(bytes);
    try {
      if (isBase && !Text.isUnicode(bytes)) {
        throw new InputException("it is not UTF-8; save it again as CSV UTF-8");
      }
      if (!text.isBlank()) {
        Sheet sheet =
            Sheet.parse(text)
                .orElseThrow(
                    () ->
                        new InputException(
                            "it does not have the header of solve's marks, with student or solution, and score or total"));
        columns = isBase ? Fit.of(sheet, columns) : columns;
        base = isBase ? sheet : base;
      }
      seen = bytes;
    } catch (InputException e) {
      throw new UsageException(
          (isBase ? "cannot merge the marks into " : "--csv would overwrite ")
              + file.path
              + ": "
              + e.getMessage());
    }
  }

  /** Rows may come in any order, and from any thread. */
  public synchronized void add(int index, Row row) {
    rows.put(index, row);
    try {
      if (!file.isStream()) {
        save(false);
      }
    } catch (FileException | UsageException perhapsOnlyNow) {
      // The marking goes on, and the last save reports a fault that lasts.
    }
  }

  private void save(boolean isLast) {
    byte[] current = file.read();
    if (!Arrays.equals(current, seen)) {
      read(current, updates || isWritten);
      earlierChanges = new LinkedHashMap<>(changes);
    }
    Merge merge = Merge.of(base, columns, rows.values());
    String text = merge.sheet().text();
    String old = '\uFEFF' + Text.decode(current);
    // While a run only repeats rows that the file has, there is nothing to save or to keep.
    boolean repeats =
        old.equals(text)
            || (!isLast
                && !isWritten
                && Set.copyOf(old.lines().toList()).containsAll(text.lines().toList()));
    if (!repeats) {
      file.requireWritable();
      if (!isWritten && current.length > 0) {
        Path kept = OutputFile.freeName(file.path, OutputFile.KEPT);
        file.copyTo(kept);
        notices.accept("the old " + file.path + " is kept as " + kept);
      }
      isWritten = true;
      file.write(text.getBytes(UTF_8));
      seen = text.getBytes(UTF_8);
    }
    changes.clear();
    changes.putAll(merge.changes());
    changes.putAll(earlierChanges);
  }

  @Override
  public synchronized void close() {
    if (rows.isEmpty()) {
      return;
    }
    try {
      save(true);
    } catch (FileException | UsageException e) {
      Path other = OutputFile.freeName(file.path, OutputFile.UNSAVED);
      new OutputFile(other)
          .write(Merge.of(base, columns, rows.values()).sheet().text().getBytes(UTF_8));
      // Only its owner may read it, since the file that it stands for may be private.
      other.toFile().setReadable(false, false);
      other.toFile().setReadable(true, true);
      throw new UsageException(e.getMessage() + ". The marks are saved as " + other);
    }
    if (updates) {
      changes.forEach((who, what) -> notices.accept(who + ": " + String.join("; ", what)));
      if (isNew) {
        notices.accept(file.path + " is new");
      } else if (changes.size() < rows.size()) {
        notices.accept(
            Words.count(rows.size() - changes.size(), "row")
                + " of this run had no change of marks");
      }
    }
  }
}

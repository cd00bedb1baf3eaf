package solve.judge.score;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.input.FileException;
import solve.input.Text;
import solve.input.UsageException;
import solve.judge.OutputFile;

/**
 * The marks as a spreadsheet opens them. The file holds every finished row at every moment, and
 * whatever else it held is kept under another name before it is replaced.
 */
public final class ScoreCsv implements AutoCloseable {
  private final OutputFile file;
  private final Columns columns;
  private final boolean updates;
  private final List<String> problems;
  private final Consumer<String> notices;
  private final SortedMap<Integer, Map<String, String>> rows = new TreeMap<>();

  /** The file as this run last wrote it. Anything else in its place is somebody's work. */
  private byte[] written = {};

  /** The text that the rows are merged into. */
  private String base = "";

  /**
   * Refuses a path that cannot be written, or a file that holds no such marks.
   *
   * @param updates whether the rows are merged into the file, and do not replace it
   * @param problems the names of all problems, each of which may have a column
   */
  public ScoreCsv(
      Path path, Columns wanted, boolean updates, List<String> problems, Consumer<String> notices) {
    file = new OutputFile(path);
    this.updates = updates;
    this.problems = problems;
    this.notices = notices;
    file.requireWritable();
    byte[] current = file.read();
    String old = Text.decode(current);
    if (!old.isBlank()
        && Stream.of("student", "solution")
            .allMatch(key -> Sheet.parse(old, List.of(key)).filter(ScoreCsv::hasMarks).isEmpty())) {
      throw new UsageException(
          "--csv would overwrite " + path + ", which does not have the header of solve's marks");
    }
    // One problem can be marked again in the file of several.
    boolean byProblem =
        updates
            && Sheet.parse(old, wanted.key())
                .filter(sheet -> !sheet.has(Columns.SCORE))
                .isPresent();
    columns =
        new Columns(
            wanted.problems(),
            wanted.isOfStudents(),
            wanted.byProblem() || byProblem,
            wanted.countsCases());
    if (updates) {
      sheetOf(textOf(current));
    }
  }

  private static boolean hasMarks(Sheet sheet) {
    return sheet.has(Columns.SCORE) || sheet.has(Columns.TOTAL);
  }

  private String textOf(byte[] bytes) {
    if (!Text.isUnicode(bytes)) {
      throw new UsageException(
          "--update cannot read " + file.path + ": it is not UTF-8; save it again as CSV UTF-8");
    }
    return Text.decode(bytes);
  }

  private Sheet sheetOf(String text) {
    Optional<Sheet> sheet =
        text.isBlank()
            ? Optional.of(new Sheet())
            : Sheet.parse(text, columns.key()).filter(this::isOfThisKind);
    return sheet.orElseThrow(
        () ->
            new UsageException(
                "--update cannot merge into "
                    + file.path
                    + ": it has the columns of another kind of run; this one writes "
                    + String.join(",", columns.all())));
  }

  private boolean isOfThisKind(Sheet sheet) {
    return Stream.of("student", Columns.SCORE, Columns.SUBTASK + 1)
        .allMatch(name -> !sheet.has(name) || columns.all().contains(name));
  }

  /** Rows may come in any order, and from any thread. */
  public synchronized void add(int index, Row row) {
    rows.put(index, columns.cells(row));
    try {
      if (!file.isStream()) {
        save(false);
      }
    } catch (FileException | UsageException perhapsOnlyNow) {
      // The marking goes on, and the last save reports a fault that lasts.
    }
  }

  @Override
  public synchronized void close() {
    if (!rows.isEmpty()) {
      save(true);
    }
  }

  private void save(boolean isLast) {
    byte[] current = file.read();
    boolean isOurs = Arrays.equals(current, written);
    base = updates && !isOurs ? textOf(current) : base;
    String text = merged().text();
    String old = '\uFEFF' + Text.decode(current);
    // While a run only repeats rows that the file has, there is nothing to save or to keep.
    if (old.equals(text)
        || (!isLast
            && !updates
            && !isOurs
            && Set.copyOf(old.lines().toList()).containsAll(text.lines().toList()))) {
      return;
    }
    if (!isOurs && current.length > 0) {
      Path kept = OutputFile.keptName(file.path);
      file.keepAs(kept);
      notices.accept("the old " + file.path + " is kept as " + kept);
    }
    file.replace(text.getBytes(UTF_8));
    written = text.getBytes(UTF_8);
  }

  private Sheet merged() {
    Sheet sheet = sheetOf(base);
    columns.all().forEach(sheet::addColumn);
    Map<Integer, List<String>> oldRows = oldRows(sheet);
    boolean hasOthers =
        problems.stream()
            .anyMatch(problem -> sheet.has(problem) && !columns.all().contains(problem));
    for (Map.Entry<Integer, Map<String, String>> next : rows.entrySet()) {
      Map<String, String> cells = next.getValue();
      List<String> old = oldRows.get(next.getKey());
      List<String> row = old == null ? sheet.addRow() : old;
      boolean wasOpen = old != null && sheet.get(row, Columns.TOTAL).isEmpty();
      columns
          .all()
          .forEach(column -> sheet.set(row, column, asText(cells.getOrDefault(column, ""))));
      if (!columns.countsCases() || (columns.byProblem() && hasOthers)) {
        // The counts would not belong to the score beside them.
        Columns.COUNTS.stream().filter(sheet::has).forEach(column -> sheet.set(row, column, ""));
      }
      if (columns.byProblem() && cells.containsKey(Columns.TOTAL)) {
        sheet.set(row, Columns.TOTAL, total(sheet, row, wasOpen));
      }
    }
    return sheet;
  }

  /**
   * The sheet's row for each of ours that has one. A spreadsheet may have dropped the quote before
   * a name or the zeros before a number, but a row with the exact name comes first.
   */
  private Map<Integer, List<String>> oldRows(Sheet sheet) {
    Map<Integer, List<String>> found = new HashMap<>();
    Collection<List<String>> free = sheet.rows();
    for (String dropped : List.of("^$", "^(0+(?=\\d+$)|'(?=\\s*[-=+@])|\\./)")) {
      Pattern loose = Pattern.compile(dropped);
      Map<List<String>, Queue<List<String>>> byKey = new HashMap<>();
      free.forEach(
          row ->
              byKey
                  .computeIfAbsent(
                      keyOf(column -> sheet.get(row, column), loose), key -> new ArrayDeque<>())
                  .add(row));
      rows.forEach(
          (index, cells) ->
              found.computeIfAbsent(
                  index,
                  none ->
                      byKey
                          .getOrDefault(
                              keyOf(column -> cells.getOrDefault(column, ""), loose),
                              new ArrayDeque<>())
                          .poll()));
      free = byKey.values().stream().flatMap(Queue::stream).toList();
    }
    return found;
  }

  private List<String> keyOf(UnaryOperator<String> cells, Pattern dropped) {
    return columns.key().stream()
        .map(
            column ->
                Normalizer.normalize(
                    dropped.matcher(cells.apply(column)).replaceFirst(""), Normalizer.Form.NFC))
        .toList();
  }

  /**
   * The sum over all of the file's problems. It is empty if a cell is no number, or if a problem
   * that was not marked now may be the one that left her old total empty.
   */
  private String total(Sheet sheet, List<String> row, boolean wasOpen) {
    BigDecimal total = BigDecimal.ZERO;
    for (String problem : problems.stream().filter(sheet::has).toList()) {
      String cell = sheet.get(row, problem).strip();
      if (cell.matches("-?\\d+([.,]\\d+)?")) {
        total = total.add(new BigDecimal(cell.replace(',', '.')));
      } else if (!cell.isEmpty() || (wasOpen && !columns.all().contains(problem))) {
        return "";
      }
    }
    boolean hasComma = problems.stream().anyMatch(problem -> sheet.get(row, problem).contains(","));
    return total.toPlainString().replace('.', hasComma ? ',' : '.');
  }

  /** A spreadsheet would run a name that starts like a formula. */
  private static String asText(String name) {
    return name.matches("(?s)\\s*[-=+@].*") ? "'" + name : name;
  }
}

package solve.judge.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.input.InputException;

/** The cells of a CSV file of marks, which a spreadsheet may have saved again. */
final class Sheet {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

  /** The header is looked for in this many lines, since titles may stand above it. */
  private static final int MOST_TITLES = 20;

  /** How a header looks once a spreadsheet with another separator has saved it as one column. */
  private static final Pattern HEADER_IN_ONE_CELL =
      Pattern.compile("(?i)^\"(student|solution),\\w+,|,(judged|note|score|cases|subtask\\d)[;\t]");

  static final String ONE_CELL =
      "a spreadsheet has put whole rows into one cell; go back to the file as it was, and import it with commas between the columns";

  private final List<Line> lines = new ArrayList<>();
  private final int headerLine;
  private final char separator;
  private final LineDelimiter lineEnd;
  private final List<String> problems;

  /** The index of each column that is solve's. All other columns are the coach's. */
  private final Map<String, Integer> own = new HashMap<>();

  private Sheet(
      List<List<String>> lines,
      int headerLine,
      char separator,
      LineDelimiter lineEnd,
      List<String> problems) {
    lines.forEach(line -> this.lines.add(new Line(line)));
    this.headerLine = headerLine;
    this.separator = separator;
    this.lineEnd = lineEnd;
    this.problems = problems;
  }

  /** Creates a sheet with no columns. {@code problems} names every problem that solve knows. */
  Sheet(List<String> problems) {
    this(List.of(List.of()), 0, ',', LineDelimiter.CRLF, problems);
  }

  /**
   * Reads a sheet, whose header is the first line with a column for the names and one for the
   * marks.
   *
   * @throws InputException if there is no such line, if a quote is malformed, or if whole rows are
   *     in one cell
   */
  static Sheet parse(String text, List<String> problems) {
    LineDelimiter lineEnd = text.matches("(?s)[^\r]*\n.*") ? LineDelimiter.LF : LineDelimiter.CRLF;
    for (char separator : SEPARATORS) {
      Optional<String> header =
          text.lines()
              .limit(MOST_TITLES)
              .filter(line -> isHeader(List.of(line.replace("\"", "").split("" + separator))))
              .findFirst();
      if (header.filter(HEADER_IN_ONE_CELL.asPredicate()).isPresent()) {
        throw new InputException(ONE_CELL);
      }
      List<List<String>> lines = header.isPresent() ? split(text, separator) : List.of();
      for (int index = 0; index < lines.size(); index++) {
        if (isHeader(lines.get(index))) {
          Sheet sheet = new Sheet(lines, index, separator, lineEnd, problems);
          OwnColumns.claimAll(sheet, problems);
          return sheet;
        }
      }
    }
    throw new InputException(
        "it does not have the header of solve's marks, with student or solution, and score or total");
  }

  private static boolean isHeader(List<String> cells) {
    List<String> names = cells.stream().map(Sheet::plainName).toList();
    return Stream.of(Columns.STUDENT, Columns.SOLUTION).anyMatch(names::contains)
        && Stream.of(Columns.SCORE, Columns.TOTAL, Columns.JUDGED).anyMatch(names::contains);
  }

  private static List<List<String>> split(String text, char separator) {
    try {
      return CsvReader.builder()
          .fieldSeparator(separator)
          .skipEmptyLines(false)
          .allowUnclosedQuote(false)
          .trimWhitespacesAroundQuotes(true)
          .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
          .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
          .ofCsvRecord(text)
          .stream()
          .map(CsvRecord::getFields)
          .toList();
    } catch (CsvParseException e) {
      throw new InputException(
          "a quote is not closed, or stands inside a quoted cell: "
              + Objects.requireNonNullElse(e.getCause(), e).getMessage());
    }
  }

  static String plainName(String column) {
    return column.strip().toLowerCase(Locale.ROOT);
  }

  List<String> header() {
    return lines.get(headerLine).cells;
  }

  /** Whether the sheet has this column of solve's. A coach's column of that name does not count. */
  boolean has(String column) {
    return own.containsKey(column);
  }

  /** Returns the index of one of solve's columns, or -1 if the sheet lacks it. */
  int indexOf(String column) {
    return own.getOrDefault(column, -1);
  }

  void claim(String column, int index) {
    own.put(column, index);
  }

  /** Adds a column, if it is missing, to the right of every cell, so that no formula breaks. */
  void addColumn(String column) {
    if (!has(column)) {
      String title = header().contains(column) ? OwnColumns.secondTitle(column) : column;
      int old = header().size();
      int index = lines.stream().mapToInt(line -> line.cells.size()).max().orElseThrow();
      lines.stream().filter(line -> line.cells.size() >= old).forEach(line -> line.put(index, ""));
      lines.get(headerLine).put(index, title);
      claim(column, index);
    }
  }

  List<Line> rows() {
    return lines.subList(headerLine + 1, lines.size());
  }

  /** Inserts an empty row before the last {@code above} rows, and returns it. */
  Line addRow(int above) {
    Line line = new Line(Collections.nCopies(header().size(), ""));
    lines.add(lines.size() - above, line);
    return line;
  }

  /**
   * Returns the file in UTF-8 with a byte-order mark, without which Excel would decode the names in
   * the system's code page.
   */
  byte[] bytes() {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes("\uFEFF".getBytes(UTF_8));
    lines.forEach(line -> file.writeBytes(line.bytes()));
    return file.toByteArray();
  }

  /** One line of the sheet. A column that the sheet lacks reads as empty, and ignores writes. */
  final class Line {
    private final List<String> cells;

    /** The line as CSV, or null after a change. Cached, as the file is saved after each student. */
    private byte @Nullable [] bytes;

    private Line(List<String> cells) {
      this.cells = new ArrayList<>(cells);
    }

    /** Returns the cell in one of solve's columns, without the spaces round it. */
    String get(String column) {
      return at(indexOf(column));
    }

    String at(int index) {
      return index >= 0 && index < cells.size() ? cells.get(index).trim() : "";
    }

    Optional<Judged> judged() {
      return Judged.parse(get(Columns.JUDGED), problems);
    }

    /** Returns the owner that the line's cells name, which may differ from that of its record. */
    Owner named() {
      return has(Columns.STUDENT)
          ? new Owner(get(Columns.STUDENT), get(Columns.ID))
          : new Owner(get(Columns.SOLUTION), "");
    }

    void set(String column, String cell) {
      if (has(column) && !get(column).equals(cell)) {
        put(indexOf(column), cell);
      }
    }

    /** Sets a cell to a text, with a leading apostrophe if a spreadsheet would run it. */
    void setText(String column, String text) {
      set(column, text.matches("(?s)\\s*[-=+@].*") ? "'" + text : text);
    }

    private void put(int index, String cell) {
      cells.addAll(Collections.nCopies(Math.max(0, index + 1 - cells.size()), ""));
      cells.set(index, cell);
      bytes = null;
    }

    byte[] bytes() {
      if (bytes == null) {
        StringWriter text = new StringWriter();
        CsvWriter.builder()
            .fieldSeparator(separator)
            .lineDelimiter(lineEnd)
            .bufferSize(0)
            .build(text)
            .writeRecord(cells);
        bytes = text.toString().getBytes(UTF_8);
      }
      return bytes;
    }
  }
}

package solve.judge.marks;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import solve.input.InputException;

/** The cells of a CSV file of marks, which a spreadsheet may have saved again. */
final class Sheet {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

  /** So many lines, such as titles, may stand above the header. */
  private static final int MOST_TITLES = 20;

  private final List<List<String>> lines = new ArrayList<>();
  private final int headerLine;
  private final char separator;
  private final LineDelimiter lineEnd;

  private Sheet(Stream<List<String>> lines, int headerLine, char separator, LineDelimiter lineEnd) {
    lines.forEach(line -> this.lines.add(new ArrayList<>(line)));
    this.headerLine = headerLine;
    this.separator = separator;
    this.lineEnd = lineEnd;
  }

  /** One with no columns yet. */
  Sheet() {
    this(Stream.of(List.of()), 0, ',', LineDelimiter.CRLF);
  }

  Sheet copy() {
    return new Sheet(lines.stream(), headerLine, separator, lineEnd);
  }

  /**
   * Its header is the first line with a column for the names and one for the marks.
   *
   * @return empty if there is no such line
   * @throws InputException if a quote is out of place, since the rows are then uncertain
   */
  static Optional<Sheet> parse(String text) {
    LineDelimiter lineEnd = text.matches("(?s)[^\r]*\n.*") ? LineDelimiter.LF : LineDelimiter.CRLF;
    List<String> top = text.lines().limit(MOST_TITLES).toList();
    for (char separator : SEPARATORS) {
      if (top.stream()
          .anyMatch(line -> isHeader(List.of(line.replace("\"", "").split("" + separator))))) {
        List<List<String>> lines = split(text, separator);
        return lines.stream()
            .filter(Sheet::isHeader)
            .findFirst()
            .map(header -> new Sheet(lines.stream(), lines.indexOf(header), separator, lineEnd));
      }
    }
    return Optional.empty();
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

  private static String plainName(String column) {
    return column.strip().toLowerCase(Locale.ROOT);
  }

  List<String> header() {
    return lines.get(headerLine);
  }

  boolean has(String column) {
    return indexOf(column) >= 0;
  }

  /** A column of solve's own spelling comes before one that a coach has named like it. */
  int indexOf(String column) {
    int exact = header().indexOf(column);
    return exact >= 0 ? exact : header().stream().map(Sheet::plainName).toList().indexOf(column);
  }

  /** A new column goes to the right of every cell, so that no formula's references move. */
  void addColumn(String column) {
    if (!has(column)) {
      int old = header().size();
      int index = lines.stream().mapToInt(List::size).max().orElseThrow();
      lines.stream().filter(line -> line.size() >= old).forEach(line -> put(line, index, ""));
      header().set(index, column);
    }
  }

  List<Line> rows() {
    return lines.stream().skip(headerLine + 1L).map(Line::new).toList();
  }

  Line addRow() {
    lines.add(new ArrayList<>(Collections.nCopies(header().size(), "")));
    return new Line(lines.get(lines.size() - 1));
  }

  private static void put(List<String> line, int index, String cell) {
    line.addAll(Collections.nCopies(Math.max(0, index + 1 - line.size()), ""));
    line.set(index, cell);
  }

  /** Without the byte-order mark, Excel takes the names for its system's code page. */
  String text() {
    StringWriter text = new StringWriter().append('\uFEFF');
    try (CsvWriter csv =
        CsvWriter.builder().fieldSeparator(separator).lineDelimiter(lineEnd).build(text)) {
      lines.forEach(csv::writeRecord);
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
    return text.toString();
  }

  /** A line below the header. Where the sheet lacks a column, its cell is empty and stays so. */
  final class Line {
    private final List<String> cells;

    private Line(List<String> cells) {
      this.cells = cells;
    }

    /** The cell, without the spaces round it. */
    String get(String column) {
      int index = indexOf(column);
      return index >= 0 && index < cells.size() ? cells.get(index).trim() : "";
    }

    Optional<Judged> judged() {
      return Judged.parse(get(Columns.JUDGED));
    }

    void set(String column, String cell) {
      if (has(column) && !get(column).equals(cell)) {
        put(cells, indexOf(column), cell);
      }
    }

    /** A spreadsheet would run a text that starts like a formula. */
    void setText(String column, String text) {
      set(column, text.matches("(?s)\\s*[-=+@].*") ? "'" + text : text);
    }
  }
}

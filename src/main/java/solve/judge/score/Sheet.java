package solve.judge.score;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The cells of a CSV file of marks, which a spreadsheet may have saved again. */
final class Sheet {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

  /** So many lines, such as titles, may stand above the header. */
  private static final int MOST_TITLES = 20;

  private final List<List<String>> lines;
  private final List<String> header;
  private final int firstRow;
  private final char separator;
  private final LineDelimiter lineEnd;

  private Sheet(List<List<String>> lines, int headerLine, char separator, LineDelimiter lineEnd) {
    this.lines = lines;
    header = lines.get(headerLine);
    firstRow = headerLine + 1;
    this.separator = separator;
    this.lineEnd = lineEnd;
  }

  /** One with no columns yet. */
  Sheet() {
    this(new ArrayList<>(List.of(new ArrayList<>())), 0, ',', LineDelimiter.CRLF);
  }

  /** Its header is the first line that has the {@code key} columns. It is empty if none has. */
  static Optional<Sheet> parse(String text, List<String> key) {
    LineDelimiter lineEnd = text.matches("(?s)[^\r]*\n.*") ? LineDelimiter.LF : LineDelimiter.CRLF;
    for (char separator : SEPARATORS) {
      List<List<String>> lines = split(text, separator);
      for (int line = 0; line < Math.min(lines.size(), MOST_TITLES); line++) {
        if (lines.get(line).stream().map(Sheet::plainName).toList().containsAll(key)) {
          return Optional.of(new Sheet(lines, line, separator, lineEnd));
        }
      }
    }
    return Optional.empty();
  }

  private static List<List<String>> split(String text, char separator) {
    try {
      return CsvReader.builder()
          .fieldSeparator(separator)
          .skipEmptyLines(false)
          .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
          .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
          .ofCsvRecord(text)
          .stream()
          .<List<String>>map(line -> new ArrayList<>(line.getFields()))
          .collect(Collectors.toCollection(ArrayList::new));
    } catch (CsvParseException notWithThisSeparator) {
      return List.of();
    }
  }

  private static String plainName(String column) {
    return column.strip().toLowerCase(Locale.ROOT);
  }

  boolean has(String column) {
    return indexOf(column) >= 0;
  }

  /** A column of solve's own spelling comes before one that a coach has named like it. */
  private int indexOf(String column) {
    return header.contains(column)
        ? header.indexOf(column)
        : header.stream().map(Sheet::plainName).toList().indexOf(column);
  }

  /** A new column goes to the right of every cell, so that no formula's references move. */
  void addColumn(String column) {
    if (!has(column)) {
      put(header, lines.stream().mapToInt(List::size).max().orElseThrow(), column);
    }
  }

  List<List<String>> rows() {
    return List.copyOf(lines.subList(firstRow, lines.size()));
  }

  List<String> addRow() {
    List<String> row = new ArrayList<>(Collections.nCopies(header.size(), ""));
    lines.add(row);
    return row;
  }

  String get(List<String> row, String column) {
    int index = indexOf(column);
    return index >= 0 && index < row.size() ? row.get(index) : "";
  }

  void set(List<String> row, String column, String cell) {
    put(row, indexOf(column), cell);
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
}

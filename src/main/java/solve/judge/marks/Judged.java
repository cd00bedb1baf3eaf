package solve.judge.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import solve.judge.students.FileNames;

/**
 * A row's record: whose row it is, and what solve last gave, as in "Ana #101: cops 30, surveil NJ".
 * It is the base of a three-way merge. Its form is stored, and docs/marking.md describes it.
 */
final class Judged {
  private static final Pattern ENTRY = Pattern.compile("([a-z]\\w*) ([-.\\w]+( typed)?)");
  private static final Pattern FIGURE_KEY = Pattern.compile("subtask\\d+|total|passed|cases");
  private static final String SOURCE = "_source";

  /** The {@link Owner#key} of the row's owner. */
  final String owner;

  /** The figures that solve last gave, keyed by the name of the problem, subtask or column. */
  final Map<String, Figure> figures = new LinkedHashMap<>();

  /** By problem, the checksums of the files of the program that earned its score. */
  final Map<String, List<String>> programs = new LinkedHashMap<>();

  /** The {@link #checksum} of the note that solve wrote. */
  Optional<String> note = Optional.empty();

  /** The entries with unknown keys, which a later release may have written. They are kept. */
  private final List<String> unknown = new ArrayList<>();

  private final List<String> problems;

  /** Creates an empty record. {@code problems} names every problem that solve knows. */
  Judged(String owner, List<String> problems) {
    this.owner = owner;
    this.problems = problems;
  }

  /** Parses the record in a cell. Returns empty if there is none, or if it is malformed. */
  static Optional<Judged> parse(String cell, List<String> problems) {
    String text = FileNames.composed(cell).trim();
    int colon = text.lastIndexOf(": ");
    if (colon < 0) {
      return Optional.empty();
    }
    Judged judged = new Judged(text.substring(0, colon), problems);
    boolean isWhole =
        Stream.of(text.substring(colon + 2).split(", ", -1)).allMatch(judged::addEntry);
    return Optional.of(judged).filter(any -> isWhole && !judged.problems().isEmpty());
  }

  private boolean addEntry(String entry) {
    Matcher parts = ENTRY.matcher(entry);
    if (!parts.matches()) {
      return false;
    }
    String key = parts.group(1);
    if (problems.contains(key) || FIGURE_KEY.matcher(key).matches()) {
      Figure.parse(parts.group(2)).ifPresent(figure -> figures.put(key, figure));
      return figures.containsKey(key);
    }
    if (key.equals(Columns.NOTE)) {
      note = Optional.of(parts.group(2));
    } else if (key.endsWith(SOURCE)) {
      programs.put(
          key.substring(0, key.length() - SOURCE.length()), List.of(parts.group(2).split("-")));
    } else {
      unknown.add(entry);
    }
    return true;
  }

  String text() {
    List<String> entries = new ArrayList<>();
    figures.forEach(
        (key, figure) -> {
          if (!key.equals(Columns.TOTAL) || !figure.equals(sum())) {
            entries.add(key + " " + figure.stored());
          }
        });
    note.ifPresent(checksum -> entries.add(Columns.NOTE + " " + checksum));
    programs.forEach(
        (problem, files) -> entries.add(problem + SOURCE + " " + String.join("-", files)));
    entries.addAll(unknown);
    return owner + ": " + String.join(", ", entries);
  }

  /** Returns the problems that this record has entries for. */
  List<String> problems() {
    return figures.keySet().stream().filter(problems::contains).toList();
  }

  /** Returns the figure last given for a key. An omitted total is the sum of the problems. */
  Figure figure(String key) {
    return figures.getOrDefault(key, key.equals(Columns.TOTAL) ? sum() : Figure.NONE);
  }

  private Figure sum() {
    return Figure.sum(problems().stream().map(this::figure).toList());
  }

  /** Whether a note is the one that solve wrote. */
  boolean isOwnNote(String cell) {
    return note.equals(Optional.of(checksum(cell)));
  }

  /** Returns a note's CRC-32, less the spaces and apostrophes that a spreadsheet may change. */
  static String checksum(String note) {
    CRC32 crc = new CRC32();
    crc.update(FileNames.composed(note).replaceAll("[\\s']", "").getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }
}

package solve.judge.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import solve.judge.score.Result;
import solve.judge.students.FileNames;
import solve.view.Words;

/**
 * A row's record: whose row it is, and what solve last gave, as in "Ana #101: cops 30, surveil NJ".
 * It is the base of a three-way merge. Its form is stored, and docs/marking.md describes it.
 *
 * @param values by their keys: problems, subtasks, the total and the note
 */
record Judged(String owner, Map<String, String> values) {
  static final String NOT_JUDGED = "NJ";
  static final String NONE = "none";

  /** It follows a value that a typed cell happens to equal, so that the cell stays typed. */
  static final String TYPED = " typed";

  private static final Pattern ENTRY = Pattern.compile("([a-z]\\w*) ([-.\\w]+( typed)?)");

  /** What would end a name, break a line, or make a spreadsheet run or trim the cell. */
  private static final Pattern ESCAPED = Pattern.compile("[%#\\p{Cc}]|^[-=+@' ]");

  /** One spelling of whose row it is. */
  static String ownerOf(String name, String id) {
    return Words.nonEmpty(" #", escaped(name.replaceFirst("^\\./", "")), escaped(id));
  }

  private static String escaped(String text) {
    return ESCAPED
        .matcher(FileNames.composed(text))
        .replaceAll(found -> "%" + HexFormat.of().toHexDigits((byte) found.group().charAt(0)));
  }

  /** Empty if the cell holds no record. */
  static Optional<Judged> parse(String cell) {
    String text = FileNames.composed(cell).trim();
    int colon = text.lastIndexOf(": ");
    if (colon < 0) {
      return Optional.empty();
    }
    Map<String, String> values = new LinkedHashMap<>();
    for (String entry : text.substring(colon + 2).split(", ", -1)) {
      Matcher parts = ENTRY.matcher(entry);
      if (!parts.matches()) {
        return Optional.empty();
      }
      values.put(parts.group(1), parts.group(2));
    }
    return Optional.of(new Judged(text.substring(0, colon), values));
  }

  String text() {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + " " + entry.getValue())
        .collect(Collectors.joining(", ", owner + ": ", ""));
  }

  String value(String key) {
    return values.getOrDefault(key, NONE).replace(TYPED, "");
  }

  boolean isTyped(String key) {
    return values.getOrDefault(key, NONE).endsWith(TYPED);
  }

  Result.Kind kind(String problem) {
    return switch (value(problem)) {
      case NONE -> Result.Kind.NO_WORK;
      case NOT_JUDGED -> Result.Kind.NOT_JUDGED;
      default -> Result.Kind.SCORED;
    };
  }

  static String valueOf(Row.Entry entry) {
    return switch (entry.kind()) {
      case NO_WORK -> NONE;
      case NOT_JUDGED -> NOT_JUDGED;
      case SCORED -> Integer.toString(entry.score());
    };
  }

  /** The value of a cell that holds a number, in one spelling: 100,00 is 100. */
  static Optional<String> number(String cell) {
    return Optional.of(cell.strip().replace(',', '.'))
        .filter(text -> text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)"))
        .map(text -> new BigDecimal(text).stripTrailingZeros().toPlainString());
  }

  /** The sum of some cells or values. An empty one is 0, and a word leaves no sum. */
  static String sum(Stream<String> terms) {
    BigDecimal sum = BigDecimal.ZERO;
    for (String term : terms.filter(term -> !term.isEmpty()).toList()) {
      if (number(term).isEmpty()) {
        return NONE;
      }
      sum = sum.add(new BigDecimal(number(term).orElseThrow()));
    }
    return sum.stripTrailingZeros().toPlainString();
  }

  /** The total that goes without saying, and so has no entry. */
  String plainTotal(List<String> problems) {
    return sum(problems.stream().map(this::value).filter(value -> !value.equals(NONE)));
  }

  /** A note is too long to repeat. What a spreadsheet may change in it is left out. */
  static String checksum(String note) {
    CRC32 crc = new CRC32();
    crc.update(FileNames.composed(note).replaceAll("[\\s']", "").getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }
}

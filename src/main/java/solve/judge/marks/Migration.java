package solve.judge.marks;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import solve.input.InputException;
import solve.judge.Problem;
import solve.judge.score.Result;
import solve.judge.score.ScoreText;

/**
 * Reads the files of 1.2 and 1.3, whose rows have no record and whose reports lack some markers.
 */
final class Migration {
  /** What a spreadsheet drops from a name: the zeros before a number, and a formula's quote. */
  private static final Pattern DROPPED = Pattern.compile("^(0+(?=\\d+$)|'(?=\\s*[-=+@]))");

  /** How solve began the note of a program that ran. */
  private static final Pattern OWN_NOTE =
      Pattern.compile("on |other (programs|sources): |attempt ");

  private static final Pattern STRESS =
      Pattern.compile("(?m)^To find a small case: solve stress (\\w+)");

  private Migration() {}

  /** Gives a record to each line without one whose cells name one of the rows. */
  static void addRecords(Sheet sheet, Columns columns, Collection<Row> rows) {
    Set<String> found = new HashSet<>();
    sheet.rows().forEach(line -> line.judged().ifPresent(judged -> found.add(judged.owner())));
    List<UnaryOperator<String>> exactThenLoose =
        List.of(String::strip, name -> DROPPED.matcher(name.strip()).replaceFirst(""));
    for (UnaryOperator<String> spelling : exactThenLoose) {
      Map<String, Sheet.Line> free = new HashMap<>();
      for (Sheet.Line line : sheet.rows()) {
        if (line.get(Columns.JUDGED).isEmpty()) {
          String id = columns.isOfStudents() ? line.get(Columns.ID) : "";
          String name = line.get(columns.key().get(0));
          free.putIfAbsent(Judged.ownerOf(spelling.apply(name), spelling.apply(id)), line);
        }
      }
      for (Row row : rows) {
        String owner = Judged.ownerOf(row.name(), row.id());
        String key = Judged.ownerOf(spelling.apply(row.name()), spelling.apply(row.id()));
        if (free.containsKey(key) && found.add(owner)) {
          Sheet.Line line = free.remove(key);
          line.set(Columns.JUDGED, new Judged(owner, valuesOf(line, sheet, columns)).text());
        }
      }
    }
  }

  /**
   * Its numbers count as solve's, and so does a note of solve's kind. A word or a formula never
   * was.
   */
  private static Map<String, String> valuesOf(Sheet.Line line, Sheet sheet, Columns columns) {
    Map<String, String> values = new LinkedHashMap<>();
    UnaryOperator<String> number = column -> Judged.number(line.get(column)).orElse(Judged.NONE);
    if (columns.byProblem()) {
      for (String problem : columns.known().stream().filter(sheet::has).toList()) {
        values.put(
            problem, isOpen(line, problem, columns) ? Judged.NOT_JUDGED : number.apply(problem));
      }
      values.put(Columns.TOTAL, number.apply(Columns.TOTAL));
    } else {
      values.put(columns.problems().get(0).name(), number.apply(Columns.SCORE));
      columns.subtasks().forEach(column -> values.put(column, number.apply(column)));
    }
    if (columns.byProblem()
        || line.get(Columns.VERDICT).matches("CE|NJ|JE")
        || OWN_NOTE.matcher(line.get(Columns.NOTE)).lookingAt()) {
      values.put(Columns.NOTE, Judged.checksum(line.get(Columns.NOTE)));
    }
    return values;
  }

  /** Whether an empty cell is what left the total empty. An update could strip the note of it. */
  private static boolean isOpen(Sheet.Line line, String problem, Columns columns) {
    String part = columns.partsOf(line.get(Columns.NOTE)).getOrDefault(problem, "");
    boolean mayBeStripped =
        columns.problems().stream().noneMatch(other -> other.name().equals(problem))
            && columns.known().stream().anyMatch(other -> !line.get(other).isEmpty());
    return line.get(problem).isEmpty()
        && line.get(Columns.TOTAL).isEmpty()
        && (part.isEmpty() ? mayBeStripped : !part.equals(problem + ": no program"));
  }

  /**
   * The problems that the lines without a record were marked for, as far as their cells name them.
   */
  static Set<String> problemsOf(Sheet sheet, Columns columns) {
    Set<String> named = new HashSet<>();
    for (Sheet.Line line : sheet.rows().stream().filter(one -> one.judged().isEmpty()).toList()) {
      String note = line.get(Columns.NOTE);
      if (columns.byProblem()) {
        named.addAll(columns.partsOf(note).keySet());
        requireWholeTotal(line, sheet, columns);
      } else {
        String paths = line.get(Columns.SOLUTION) + " " + (note.startsWith("on ") ? note : "");
        columns.every().stream()
            .filter(one -> one.isNamedIn(paths))
            .forEach(one -> named.add(one.name()));
      }
    }
    // A path may name another problem beside the file's own.
    String own = columns.problems().get(0).name();
    return !columns.byProblem() && named.contains(own) ? Set.of(own) : named;
  }

  /** A problem's column that was renamed still stands before the total, and still counts in it. */
  private static void requireWholeTotal(Sheet.Line line, Sheet sheet, Columns columns) {
    String sum = Judged.sum(columns.known().stream().map(line::get));
    List<String> before = sheet.header().subList(0, Math.max(0, sheet.indexOf(Columns.TOTAL)));
    for (String column :
        columns.known().stream().allMatch(sheet::has) ? List.<String>of() : before) {
      String more = Judged.sum(Stream.of(sum, line.get(column)));
      if (!more.equals(sum)
          && Judged.number(line.get(Columns.TOTAL)).equals(Optional.of(more))
          && !columns.known().contains(column.strip())
          && !columns.key().contains(column.strip())) {
        throw new InputException(
            "its totals count the column "
                + column
                + "; if that is a problem's, give it the problem's name, or else empty the totals");
      }
    }
  }

  /**
   * The report with today's markers. That of one problem had no marker, so it belongs to the
   * problem of its stress command, or else to this run's one problem. If neither tells, it stays as
   * text.
   */
  static String report(String old, List<? extends Problem<?>> problems) {
    String text =
        old.replaceAll("(?m)^Not judged: there is no total.*", Report.NO_TOTAL)
            .replaceAll(
                "(?m)^Not judged: (?=no source in|no file was|each source is named)",
                ScoreText.label(Result.Kind.NO_WORK));
    if (Report.MARKER.matcher(text).find()) {
      return text;
    }
    Problem<?> first = problems.get(0);
    boolean fits =
        problems.size() == 1
            && !text.contains(first.subtasks().size() > 1 ? "\nAll cases" : "\nSubtask 1 ");
    Matcher stress = STRESS.matcher(text);
    String problem = stress.find() ? stress.group(1) : fits ? first.name() : "";
    // 1.2 gave a whole report, with a last line, for each program that did as well as the best.
    return problem.isEmpty()
        ? text
        : text.replaceAll("(?sm)(, which did no better:$.*?^)(?=Score: )", "$1 ")
            .replaceFirst("(" + Report.HEADING + ".*(\\r?\\n))\\2?", "$1$2== " + problem + " ==$2");
  }
}

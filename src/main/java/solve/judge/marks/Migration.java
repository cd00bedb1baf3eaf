package solve.judge.marks;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.input.InputException;
import solve.judge.Problem;
import solve.judge.Subtask;
import solve.judge.score.Result;
import solve.judge.score.ScoreText;

/**
 * Reads what earlier releases stored: the rows of 1.2 and 1.3, which have no record, the counts of
 * cases that 1.4 did not record, and reports that lack some markers.
 */
final class Migration {
  /** Matches the start of the note that earlier releases wrote for a program that ran. */
  private static final Pattern OWN_NOTE =
      Pattern.compile("on |other (programs|sources): |attempt ");

  private static final Pattern STRESS =
      Pattern.compile("(?dm)^To find a small case: solve stress (\\w+)");

  private Migration() {}

  /**
   * Returns a record for a line that has none. The line's numbers count as written by solve, and so
   * does its note if it looks like solve's.
   */
  static Judged recordOf(Sheet.Line line, String owner, Sheet sheet, Columns columns) {
    Judged judged = new Judged(owner, columns.known());
    Function<String, Figure> number = column -> Figure.ofCell(line.get(column));
    if (columns.byProblem()) {
      for (String problem : columns.known().stream().filter(sheet::has).toList()) {
        judged.figures.put(
            problem, isOpen(line, problem, columns) ? Figure.NOT_JUDGED : number.apply(problem));
      }
      judged.figures.put(Columns.TOTAL, number.apply(Columns.TOTAL));
    } else {
      judged.figures.put(columns.problems().get(0).name(), number.apply(Columns.SCORE));
      columns.subtasks().forEach(column -> judged.figures.put(column, number.apply(column)));
    }
    if (columns.byProblem()
        || line.get(Columns.VERDICT).matches("CE|NJ|JE")
        || OWN_NOTE.matcher(line.get(Columns.NOTE)).lookingAt()) {
      judged.note = Optional.of(Judged.checksum(line.get(Columns.NOTE)));
    }
    return judged;
  }

  /**
   * Whether a problem's empty cell in an old row means "not judged", and so left the total empty.
   * An update by an earlier release may have stripped the note that said so.
   */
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
   * Whether a column for a problem or a subtask, which no record mentions, is one that an earlier
   * release made. Such a column's figures are in the rows that have no record, and count in their
   * totals.
   */
  static boolean isOwnFigure(Sheet sheet, String column, int index, List<String> problems) {
    Map<Boolean, List<Sheet.Line>> byRecord =
        sheet.rows().stream()
            .filter(line -> !line.at(index).isEmpty())
            .collect(Collectors.partitioningBy(line -> line.judged().isPresent()));
    List<Sheet.Line> old = byRecord.getOrDefault(false, List.of());
    int recorded = byRecord.getOrDefault(true, List.of()).size();
    if (sheet.rows().stream().anyMatch(line -> line.judged().isPresent())
        && recorded >= old.size()) {
      return sheet.header().get(index).equals(column)
          && sheet.rows().stream()
              .anyMatch(
                  line ->
                      line.judged().isEmpty()
                          && line.get(Columns.NOTE).contains(column + ": no program"));
    }
    List<String> titles = sheet.header().stream().map(Sheet::plainName).toList();
    return sheet.header().get(index).equals(column)
        || old.stream()
            .anyMatch(
                line ->
                    !problems.contains(column)
                        || line.get(Columns.NOTE).contains(column + ": ")
                        || (Figure.ofCell(line.at(index)).number().signum() != 0
                            && sumOf(
                                    problems.stream()
                                        .map(problem -> line.at(titles.indexOf(problem))))
                                .isShownBy(line.get(Columns.TOTAL))));
  }

  /** Whether a sheet from before 1.5 has the pair of columns that --all-cases wrote. */
  static boolean hasCounts(Sheet sheet, Map<Sheet.Line, Judged> records) {
    int at = Collections.indexOfSubList(sheet.header(), List.of(Columns.PASSED, Columns.CASES));
    return at >= 0
        && records.entrySet().stream()
            .allMatch(
                row ->
                    row.getValue().programs.isEmpty()
                        && fitsCounts(row.getKey(), at, row.getValue()));
  }

  /** Whether two cells could be a row's passed and cases: equal for 100, and unequal for 0. */
  private static boolean fitsCounts(Sheet.Line line, int at, Judged judged) {
    boolean failsSome = Figure.ofCell(line.at(at)).isBelow(Figure.ofCell(line.at(at + 1)));
    int impossible = failsSome ? Subtask.FULL_SCORE : 0;
    return line.at(at).isEmpty()
        || !judged.problems().stream()
            .allMatch(problem -> judged.figure(problem).isShownBy("" + impossible));
  }

  /**
   * Returns the problems that a sheet with no records was marked for, as far as its cells name
   * them.
   *
   * @param names the {@link Owner#nameKey}s of this run's students. Other rows may be footers.
   */
  static Set<String> problemsOf(Sheet sheet, Columns columns, Set<String> names) {
    Set<String> named = new HashSet<>();
    for (Sheet.Line line : sheet.rows()) {
      String note = line.get(Columns.NOTE);
      if (columns.byProblem() && names.contains(line.named().nameKey())) {
        named.addAll(columns.partsOf(note).keySet());
        requireWholeTotal(line, sheet, columns);
      } else if (!columns.byProblem() && line.get(Columns.VERDICT).matches("[A-Z]{2,3}")) {
        String paths = line.get(Columns.SOLUTION) + " " + (note.startsWith("on ") ? note : "");
        columns.every().stream()
            .filter(one -> one.isNamedIn(paths))
            .forEach(one -> named.add(one.name()));
      }
    }
    named.retainAll(columns.known());
    // A path may name another problem beside the file's own.
    String own = columns.problems().get(0).name();
    return !columns.byProblem() && named.contains(own) ? Set.of(own) : named;
  }

  /**
   * Refuses a row whose total counts an unknown column to its left. That is probably a problem's
   * column that the coach renamed.
   */
  private static void requireWholeTotal(Sheet.Line line, Sheet sheet, Columns columns) {
    Figure sum = sumOf(columns.known().stream().map(line::get));
    Set<Integer> own =
        Stream.concat(columns.known().stream(), columns.key().stream())
            .map(sheet::indexOf)
            .collect(Collectors.toSet());
    int end = columns.known().stream().allMatch(sheet::has) ? 0 : sheet.indexOf(Columns.TOTAL);
    for (int index = 0; index < end; index++) {
      Figure more = Figure.sum(List.of(sum, Figure.ofCell(line.at(index))));
      if (!more.equals(sum) && more.isShownBy(line.get(Columns.TOTAL)) && !own.contains(index)) {
        throw new InputException(
            "its totals count the column "
                + sheet.header().get(index)
                + "; if that is a problem's, give it the problem's name, or else empty the totals");
      }
    }
  }

  private static Figure sumOf(Stream<String> cells) {
    return Figure.sum(cells.map(Figure::ofCell).toList());
  }

  /**
   * Returns an old report with today's markers. A report on one problem had no marker, so it is
   * assigned to the problem in its stress command, or else to this run's only problem. If neither
   * tells, it gets no marker. Each character stands for a byte, so only LF may end a line in these
   * patterns.
   */
  static String report(String old, List<? extends Problem<?>> problems) {
    String text =
        old.replaceAll("(?dm)^Not judged: there is no total[^\r\n]*", Report.NO_TOTAL)
            .replaceAll(
                "(?dm)^Not judged: (?=no source in|no file was|each source is named)",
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
        : text.replaceAll("(?dsm)(, which did no better:\r?$.*?^)(?=Score: )", "$1 ")
            .replaceFirst(
                "(" + Report.HEADING + "[^\r\n]*(\r?\n))\\2?", "$1$2== " + problem + " ==$2");
  }
}

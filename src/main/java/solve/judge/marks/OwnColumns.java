package solve.judge.marks;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.judge.Verdict;
import solve.judge.language.Language;

/**
 * Tells solve's columns from the coach's. A title is not enough, since the coach may capitalise one
 * of solve's titles, or reuse it for another column. The rows' records decide.
 */
final class OwnColumns {
  /** The titles of solve's columns, in the order in which it writes them. */
  private final List<String> order;

  private final Sheet sheet;
  private final List<String> problems;
  private final Map<Sheet.Line, Judged> records = new HashMap<>();

  private OwnColumns(Sheet sheet, List<String> problems) {
    this.sheet = sheet;
    this.problems = problems;
    order =
        Stream.of(
                Stream.of(
                    Columns.STUDENT,
                    Columns.ID,
                    Columns.SOLUTION,
                    Columns.LANGUAGE,
                    Columns.VERDICT,
                    Columns.SCORE),
                problems.stream(),
                Stream.of(Columns.TOTAL, Columns.PASSED, Columns.CASES),
                sheet.header().stream()
                    .map(Sheet::plainName)
                    .filter(name -> name.matches(Columns.SUBTASK + "\\d+")),
                Stream.of(Columns.NOTE, Columns.JUDGED))
            .flatMap(names -> names)
            .toList();
  }

  /** Returns the title that solve gives its column when the coach has taken the usual one. */
  static String secondTitle(String column) {
    return column + " (solve)";
  }

  /** Tells the sheet which of its columns are solve's. */
  static void claimAll(Sheet sheet, List<String> problems) {
    OwnColumns columns = new OwnColumns(sheet, problems);
    columns.claim(Columns.JUDGED);
    sheet
        .rows()
        .forEach(line -> line.judged().ifPresent(judged -> columns.records.put(line, judged)));
    // The problems' columns of an old file are told by its totals and its notes.
    Stream.of(Columns.TOTAL, Columns.NOTE).forEach(columns::claim);
    columns.order.forEach(columns::claim);
  }

  /**
   * Finds solve's column of this name, if any, and tells the sheet. The {@link #secondTitle} wins.
   * Other namesakes get a vote each for the exact spelling, for any {@link #agreements}, and for
   * the best place, since a coach may change any one of those.
   */
  private void claim(String column) {
    List<String> header = sheet.header();
    int second = header.stream().map(Sheet::plainName).toList().indexOf(secondTitle(column));
    List<Integer> namesakes =
        IntStream.range(0, header.size())
            .filter(index -> Sheet.plainName(header.get(index)).equals(column))
            .boxed()
            .toList();
    Predicate<Integer> isExact = index -> header.get(index).equals(column);
    List<Predicate<Integer>> votes =
        List.of(
            isExact,
            index -> agreements(column, index) > 0,
            // A column that a later run added is right of the records, and has no usual place.
            index ->
                index <= sheet.indexOf(Columns.JUDGED)
                    && namesakes.stream().allMatch(other -> misplaced(index) <= misplaced(other)));
    namesakes.stream()
        .max(
            Comparator.<Integer>comparingLong(
                    index -> votes.stream().filter(vote -> vote.test(index)).count())
                .thenComparing(isExact::test)
                .thenComparing(index -> agreements(column, index)))
        .filter(index -> isOwn(column, index))
        .ifPresent(index -> sheet.claim(column, index));
    if (second >= 0) {
      sheet.claim(column, second);
    }
  }

  /**
   * Counts the titles of solve's that are on the wrong side of a column, by their {@link #order}.
   */
  private long misplaced(int index) {
    List<Integer> ranks = sheet.header().stream().map(order::indexOf).toList();
    int rank = order.indexOf(Sheet.plainName(sheet.header().get(index)));
    return IntStream.range(0, ranks.size())
        .filter(other -> ranks.get(other) >= 0 && (other - index) * (ranks.get(other) - rank) < 0)
        .count();
  }

  private boolean isOwn(String column, int index) {
    boolean isExact = sheet.header().get(index).equals(column);
    boolean isRecorded =
        records.values().stream().anyMatch(judged -> judged.figures.containsKey(column));
    boolean agrees = agreements(column, index) > 0;
    return switch (column) {
      case Columns.STUDENT, Columns.ID, Columns.SCORE, Columns.TOTAL -> true;
      case Columns.SOLUTION -> isExact || agrees || !sheet.has(Columns.STUDENT);
      case Columns.JUDGED, Columns.LANGUAGE, Columns.VERDICT -> isExact || agrees;
      case Columns.NOTE -> isExact || agrees || records.isEmpty();
      case Columns.PASSED, Columns.CASES -> agrees || (isExact && holdsCounts(index, isRecorded));
      default -> isRecorded || Migration.isOwnFigure(sheet, column, index, problems);
    };
  }

  private boolean holdsCounts(int index, boolean isRecorded) {
    List<String> cells =
        sheet.rows().stream()
            .filter(line -> records.isEmpty() || records.containsKey(line))
            .map(line -> line.at(index))
            .filter(cell -> !cell.isEmpty())
            .toList();
    return (cells.isEmpty() || cells.stream().anyMatch(cell -> Figure.ofCell(cell).isNumber()))
        && (isRecorded || Migration.hasCounts(sheet, records));
  }

  /** Counts the cells at {@code index} that look like what solve writes in {@code column}. */
  private long agreements(String column, int index) {
    return sheet.rows().stream()
        .filter(line -> !line.at(index).isEmpty() && agrees(column, line, line.at(index)))
        .count();
  }

  private boolean agrees(String column, Sheet.Line line, String cell) {
    Optional<Judged> judged = Optional.ofNullable(records.get(line));
    return switch (column) {
      case Columns.JUDGED -> Judged.parse(cell, problems).isPresent();
      case Columns.SOLUTION -> Language.of(cell).isPresent();
      case Columns.LANGUAGE -> Language.isTitle(cell);
      case Columns.VERDICT -> Stream.of(Verdict.values()).map(Verdict::name).anyMatch(cell::equals);
      case Columns.STUDENT, Columns.ID ->
          judged.filter(one -> one.owner.contains(cell)).isPresent();
      case Columns.NOTE -> judged.filter(one -> one.isOwnNote(cell)).isPresent();
      case Columns.SCORE ->
          judged.filter(one -> one.figure(one.problems().get(0)).isShownBy(cell)).isPresent();
      default -> judged.filter(one -> one.figure(column).isShownBy(cell)).isPresent();
    };
  }
}

package solve.judge.marks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import solve.judge.Problem;
import solve.judge.score.Result;
import solve.view.Words;

/**
 * The columns of the marks, in the table and in the CSV.
 *
 * @param problems the problems that this run marks
 * @param every all problems, each of which may have a column in an old file
 * @param byProblem whether each problem has a column, and there is a total
 * @param countsCases whether there are columns for the numbers of passed and of valid cases
 */
public record Columns(
    List<? extends Problem<?>> problems,
    List<? extends Problem<?>> every,
    boolean isOfStudents,
    boolean byProblem,
    boolean countsCases) {
  static final String STUDENT = "student";
  static final String ID = "id";
  static final String SOLUTION = "solution";
  static final String LANGUAGE = "language";
  static final String VERDICT = "verdict";
  static final String SCORE = "score";
  static final String TOTAL = "total";
  static final String PASSED = "passed";
  static final String CASES = "cases";
  static final String SUBTASK = "subtask";
  static final String NOTE = "note";
  static final String JUDGED = "judged";

  List<String> known() {
    return every.stream().map(Problem::name).toList();
  }

  /** Returns the columns that identify a row's owner. */
  List<String> key() {
    return isOfStudents ? List.of(STUDENT, ID) : List.of(SOLUTION);
  }

  /** Returns the subtasks' columns: none with {@link #byProblem}, or for a single subtask. */
  List<String> subtasks() {
    int count = problems.get(0).subtasks().size();
    return byProblem || count == 1
        ? List.of()
        : IntStream.rangeClosed(1, count).mapToObj(number -> SUBTASK + number).toList();
  }

  /** Returns the column that holds a problem's score. */
  String of(String problem) {
    return byProblem ? problem : SCORE;
  }

  /** Returns the columns that hold numbers. */
  List<String> figures() {
    List<String> names = new ArrayList<>();
    problems.forEach(problem -> names.add(of(problem.name())));
    names.addAll(byProblem ? List.of(TOTAL) : List.of());
    names.addAll(countsCases ? List.of(PASSED, CASES) : List.of());
    names.addAll(subtasks());
    return names;
  }

  List<String> all() {
    List<String> names = new ArrayList<>(isOfStudents ? key() : List.of());
    names.addAll(byProblem ? List.of() : List.of(SOLUTION, LANGUAGE, VERDICT));
    names.addAll(figures());
    names.addAll(isOfStudents ? List.of(NOTE, JUDGED) : List.of(JUDGED));
    return names;
  }

  /** Returns a row's cell in a column, from this run's results alone. */
  String cell(Row row, String column) {
    Row.Entry first = row.entries().get(0);
    return switch (column) {
      case STUDENT -> row.owner().name();
      case ID -> row.owner().id();
      case SOLUTION -> first.solution();
      case LANGUAGE -> first.language();
      case VERDICT -> first.verdict().name();
      case NOTE ->
          note(
              "",
              row.entries().stream()
                  .collect(
                      Collectors.toMap(
                          Row.Entry::problem,
                          this::noteOn,
                          (one, any) -> one,
                          LinkedHashMap::new)));
      case SCORE, TOTAL -> sum(row, Row.Entry::score);
      case PASSED -> sum(row, Row.Entry::passed);
      case CASES -> sum(row, Row.Entry::cases);
      default ->
          row.entries().stream()
              .filter(entry -> entry.kind() == Result.Kind.SCORED)
              .filter(entry -> !byProblem || entry.problem().equals(column))
              .map(
                  entry ->
                      byProblem ? entry.score() : entry.points().get(subtasks().indexOf(column)))
              .map(String::valueOf)
              .collect(Collectors.joining());
    };
  }

  /**
   * Returns the sum of a figure over a row's problems, or "" if some work was not judged. No work
   * counts as 0 with {@link #byProblem}, and otherwise gives "" too.
   */
  private String sum(Row row, ToIntFunction<Row.Entry> figure) {
    boolean isOpen =
        row.entries().stream()
            .map(Row.Entry::kind)
            .anyMatch(
                kind -> byProblem ? kind == Result.Kind.NOT_JUDGED : kind != Result.Kind.SCORED);
    return isOpen ? "" : Integer.toString(row.entries().stream().mapToInt(figure).sum());
  }

  /** Returns what a row's note says of one problem. */
  String noteOn(Row.Entry entry) {
    return byProblem ? entry.summary() : entry.note();
  }

  /** Returns the {@code old} note with the parts of some problems replaced by {@code newParts}. */
  String note(String old, Map<String, String> newParts) {
    if (!byProblem) {
      return newParts.values().stream().findFirst().orElse(old);
    }
    Map<String, String> parts = partsOf(old);
    newParts.forEach(
        (problem, part) ->
            parts.put(
                problem, part.isEmpty() ? "" : problem + ": " + part.replaceAll(boundary(), ", ")));
    return Words.nonEmpty("; ", parts.values().toArray(String[]::new));
  }

  /** Splits a note on several problems into its parts, keyed by the word before their colon. */
  Map<String, String> partsOf(String note) {
    Map<String, String> parts = new LinkedHashMap<>();
    for (String part : note.split(boundary(), -1)) {
      parts.put(part.split(": ", 2)[0], part);
    }
    return parts;
  }

  private String boundary() {
    return "; (?=(" + String.join("|", known()) + "): )";
  }
}

package solve.judge.score;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.judge.Problem;
import solve.judge.students.Student;

/**
 * The columns of the marks, in the table and in the CSV.
 *
 * @param byProblem whether each problem has a column, and there is a total
 * @param countsCases whether the cases that passed are counted
 */
public record Columns(
    List<? extends Problem<?>> problems,
    boolean isOfStudents,
    boolean byProblem,
    boolean countsCases) {
  static final String SCORE = "score";
  static final String TOTAL = "total";
  static final String SUBTASK = "subtask";
  static final List<String> COUNTS = List.of("passed", "cases");

  /** The columns by which a row is known. */
  List<String> key() {
    return isOfStudents ? List.of("student", "id") : List.of("solution");
  }

  /** The columns that hold numbers. A problem that is all or nothing has none for its subtask. */
  List<String> figures() {
    List<String> names = new ArrayList<>();
    if (byProblem) {
      problems.forEach(problem -> names.add(problem.name()));
    }
    names.add(byProblem ? TOTAL : SCORE);
    names.addAll(countsCases ? COUNTS : List.of());
    int subtasks = problems.get(0).subtasks().size();
    for (int number = 1; !byProblem && subtasks > 1 && number <= subtasks; number++) {
      names.add(SUBTASK + number);
    }
    return names;
  }

  List<String> all() {
    List<String> names = new ArrayList<>(isOfStudents ? key() : List.of());
    names.addAll(byProblem ? List.of() : List.of("solution", "language", "verdict"));
    names.addAll(figures());
    names.addAll(isOfStudents ? List.of("note") : List.of());
    return names;
  }

  /** A row's cells, by their columns. One that is missing is empty. */
  Map<String, String> cells(Row row) {
    Map<String, String> cells = new HashMap<>();
    Student student = row.student();
    if (student != null) {
      cells.putAll(Map.of("student", student.name, "id", student.id));
    }
    List<String> notes = new ArrayList<>();
    for (Standing standing : row.standings()) {
      Mark mark = standing.mark();
      cells.putAll(
          Map.of(
              "solution",
              mark.solution().name(),
              "language",
              mark.solution().languageName(),
              "verdict",
              mark.verdict().name()));
      if (!(mark instanceof Mark.NotJudged) && (!byProblem || mark.isOfAProgram())) {
        cells.put(byProblem ? standing.problem().name() : SCORE, Integer.toString(mark.score()));
        for (int number = 0; number < standing.problem().subtasks().size(); number++) {
          cells.put(SUBTASK + (number + 1), Integer.toString(mark.points(number)));
        }
      }
      notes.add(byProblem ? noteAmongSeveral(standing) : standing.note());
    }
    notes.removeIf(String::isEmpty);
    cells.put("note", String.join("; ", notes));
    if (byProblem ? row.total().isPresent() : cells.containsKey(SCORE)) {
      cells.put(TOTAL, Integer.toString(row.total().orElseThrow()));
      cells.put("passed", Integer.toString(row.marks().mapToInt(Mark::passed).sum()));
      cells.put(
          "cases",
          Integer.toString(row.standings().stream().mapToInt(one -> one.cases().valid()).sum()));
    }
    return cells;
  }

  /** There is no column for the verdict or the program, so the note names them. */
  private static String noteAmongSeveral(Standing standing) {
    Mark mark = standing.mark();
    String problem = standing.problem().name() + ": ";
    if (!mark.isOfAProgram()) {
      return problem + "no program";
    }
    return mark.isPerfect() && standing.attempts().isEmpty()
        ? ""
        : problem
            + Stream.of(mark.solution().name(), mark.verdict().name(), standing.note())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
  }
}

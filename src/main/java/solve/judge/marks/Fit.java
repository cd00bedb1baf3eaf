package solve.judge.marks;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import solve.input.InputException;
import solve.view.Printable;

/** Checks that a run can be merged into a sheet with no guess. Else it names the cause. */
final class Fit {
  private Fit() {}

  /** Returns the columns to write. One problem can be marked again in the file of several. */
  static Columns of(Sheet sheet, Columns run) {
    boolean isOfOne =
        sheet.has(Columns.SCORE) != sheet.has(Columns.TOTAL)
            ? sheet.has(Columns.SCORE)
            : sheet.has(Columns.VERDICT);
    Columns columns =
        new Columns(run.problems(), run.every(), run.isOfStudents(), !isOfOne, run.countsCases());
    require(
        sheet.has(Columns.STUDENT) == run.isOfStudents() && !(isOfOne && run.byProblem()),
        "it has the columns of another kind of run; this one writes "
            + String.join(",", run.all()));
    Set<String> problems = problemsOf(sheet, columns);
    for (String problem : problems) {
      require(
          sheet.has(columns.of(problem)),
          "it holds marks for " + problem + ", but has no column " + columns.of(problem));
    }
    if (isOfOne) {
      String own = run.problems().get(0).name();
      // Where no row names its problem, the columns of the subtasks tell.
      boolean isAlike =
          !problems.isEmpty() || sheet.has(Columns.SUBTASK + 1) != columns.subtasks().isEmpty();
      problems.remove(own);
      require(
          isAlike && problems.isEmpty(),
          "it holds the marks for %s, not for %s; use one file for each"
              .formatted(problems.stream().findFirst().orElse("another problem"), own));
    }
    return columns;
  }

  /** The problems that the rows were marked for. Their records are checked on the way. */
  private static Set<String> problemsOf(Sheet sheet, Columns columns) {
    Set<String> problems = new TreeSet<>(Migration.problemsOf(sheet, columns));
    Set<String> owners = new HashSet<>();
    for (Sheet.Line line : sheet.rows()) {
      Optional<Judged> judged = line.judged();
      if (judged.isPresent()) {
        require(
            owners.add(judged.get().owner()),
            "two rows have the record of " + judged.get().owner() + "; empty one of those cells");
        problems.addAll(judged.get().values().keySet());
      } else {
        require(
            line.get(Columns.JUDGED).isEmpty(),
            "the column judged is solve's, but holds "
                + Printable.excerpt(line.get(Columns.JUDGED), 60));
      }
      for (String column : sheet.has(Columns.JUDGED) ? List.<String>of() : sheet.header()) {
        require(
            Judged.parse(line.get(column)).stream()
                .allMatch(other -> Collections.disjoint(other.values().keySet(), columns.known())),
            "its records are in the column " + column + ", which must be named judged");
      }
    }
    problems.retainAll(columns.known());
    return problems;
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new InputException(fault);
    }
  }
}

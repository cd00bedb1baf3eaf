package solve.judge.marks;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import solve.input.InputException;
import solve.view.Printable;

/** Checks that a run can be merged into a sheet with no guess, or else names the cause. */
final class Fit {
  private final Sheet sheet;
  private final Columns columns;

  /** The {@link Owner#nameKey}s of this run's students. */
  private final Set<String> names;

  /** The owners of the rows' records. */
  private final Map<Sheet.Line, Owner> owners = new LinkedHashMap<>();

  private Fit(Sheet sheet, Columns columns, List<Owner> students) {
    this.sheet = sheet;
    this.columns = columns;
    names = students.stream().map(Owner::nameKey).collect(Collectors.toSet());
  }

  /**
   * Checks the sheet, and returns the columns to write. They keep the sheet's layout, so one
   * problem can be marked again in a file of several.
   *
   * @throws InputException if the sheet does not fit the run
   */
  static Columns of(Sheet sheet, Columns run, List<Owner> students) {
    boolean isOfOne = isOfOneProblem(sheet, run.known());
    require(
        sheet.has(Columns.STUDENT) == run.isOfStudents() && !(isOfOne && run.byProblem()),
        "it has the columns of another kind of run; this one writes "
            + String.join(",", run.all()));
    Fit fit =
        new Fit(
            sheet,
            new Columns(
                run.problems(), run.every(), run.isOfStudents(), !isOfOne, run.countsCases()),
            students);
    sheet.rows().forEach(fit::readRecord);
    fit.requireOwnRecords();
    fit.requireProblems();
    return fit.columns;
  }

  /** Whether the sheet has the one-problem layout, whatever columns the coach has added. */
  static boolean isOfOneProblem(Sheet sheet, List<String> problems) {
    if (sheet.rows().stream()
        .flatMap(line -> line.judged().stream())
        .anyMatch(judged -> judged.problems().size() > 1)) {
      return false;
    }
    return (sheet.has(Columns.SCORE) && sheet.has(Columns.TOTAL))
        ? sheet.has(Columns.VERDICT) || problems.stream().filter(sheet::has).count() < 2
        : sheet.has(Columns.SCORE) || (sheet.has(Columns.VERDICT) && !sheet.has(Columns.TOTAL));
  }

  /**
   * Adds the owner of a line's record to {@link #owners}. Refuses a line with no record only if it
   * is a student's row packed into one cell, or if its record is damaged or in another column.
   */
  private void readRecord(Sheet.Line line) {
    line.judged().ifPresent(judged -> owners.put(line, Owner.ofKey(judged.owner)));
    if (owners.containsKey(line)) {
      return;
    }
    // A footer's words have a space after each comma, and a row's cells do not.
    String[] inFirstCell = line.at(0).split("[,;\t](?! )", 4);
    require(
        inFirstCell.length < 4
            || !(looksLikeRecord(inFirstCell[3])
                || (names.contains(new Owner(inFirstCell[0], "").nameKey())
                    && line.at(0).matches("(?s).*([,;\t])\\d*\\1.*"))),
        Sheet.ONE_CELL);
    String cell = line.get(Columns.JUDGED);
    require(
        cell.isEmpty() || !(looksLikeRecord(cell) || names.contains(line.named().nameKey())),
        "the column judged is solve's, but holds " + Printable.excerpt(cell, 60));
    for (int index = 0; !sheet.has(Columns.JUDGED) && index < sheet.header().size(); index++) {
      require(
          Judged.parse(line.at(index), columns.known()).isEmpty(),
          "its records are in the column "
              + sheet.header().get(index)
              + ", which must be named judged");
    }
  }

  private boolean looksLikeRecord(String cell) {
    return cell.matches(
        "(?s).*(: |, )(" + String.join("|", columns.known()) + ")(_source)? [-.\\w]+(,.*|\"?)");
  }

  /** Refuses records that are not in their owners' rows, as after a sort of only some columns. */
  private void requireOwnRecords() {
    Set<String> keys = new HashSet<>();
    for (Owner owner : owners.values()) {
      require(
          keys.add(owner.key()),
          "two rows have the record of " + owner.title() + "; empty one of those cells");
    }
    Set<String> recordedNames =
        owners.values().stream().map(Owner::nameKey).collect(Collectors.toSet());
    Set<String> recordedIds =
        owners.values().stream().map(owner -> owner.loosely().id()).collect(Collectors.toSet());
    for (Sheet.Line line : sheet.rows()) {
      Owner named = line.named();
      Owner owner = owners.get(line);
      String id = named.loosely().id();
      boolean isAnothers =
          (owner == null || owner.nameKey().equals(named.nameKey()))
              ? keys.contains(named.key())
              : recordedNames.contains(named.nameKey())
                  || (!id.isEmpty()
                      && !id.equals(owner.loosely().id())
                      && recordedIds.contains(id));
      require(
          !isAnothers || (owner != null && owner.loosely().key().equals(named.loosely().key())),
          "a row names "
              + named.title()
              + ", whose record is in another row; if the rows were sorted without the column judged, go back to a kept copy, and otherwise give this row another name");
    }
  }

  private void requireProblems() {
    Set<String> problems = new TreeSet<>();
    owners.keySet().forEach(line -> problems.addAll(line.judged().orElseThrow().problems()));
    if (!sheet.has(Columns.JUDGED)) {
      problems.addAll(Migration.problemsOf(sheet, columns, names));
    }
    for (String problem : problems) {
      require(
          sheet.has(columns.of(problem)),
          "it holds marks for " + problem + ", but has no column " + columns.of(problem));
    }
    if (!columns.byProblem()) {
      String own = columns.problems().get(0).name();
      // Where no row names its problem, the columns of the subtasks tell.
      boolean isAlike =
          !problems.isEmpty() || sheet.has(Columns.SUBTASK + 1) != columns.subtasks().isEmpty();
      problems.remove(own);
      require(
          isAlike && problems.isEmpty(),
          "it holds the marks for %s, not for %s; use one file for each"
              .formatted(problems.stream().findFirst().orElse("another problem"), own));
    }
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new InputException(fault);
    }
  }
}

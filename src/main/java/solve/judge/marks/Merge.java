package solve.judge.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import solve.judge.score.Result;

/**
 * Merges a run's rows into a sheet, one at a time. Each row's record is the base of a three-way
 * merge.
 */
final class Merge {
  final Sheet sheet;
  private final Columns columns;

  /** The line of each {@link Owner#key}. */
  private final Map<String, Sheet.Line> lines = new HashMap<>();

  /** The index of each {@link Owner#key} among this run's students. */
  private final Map<String, Integer> places = new HashMap<>();

  /** The new lines, by their owners' {@link #places}. The sheet has them in that order. */
  private final NavigableMap<Integer, Sheet.Line> added = new TreeMap<>();

  private String latestLine = "";

  /** Starts a new sheet. */
  Merge(Columns columns, List<Owner> students) {
    this(columns, new Sheet(columns.known()), students);
  }

  /**
   * Starts from an old sheet.
   *
   * @param students all the students of this run
   * @throws solve.input.InputException if the sheet does not {@link Fit} the run
   */
  Merge(Sheet sheet, Columns run, List<Owner> students) {
    this(Fit.of(sheet, run, students), sheet, students);
    findByName(students, owner -> new Owner(owner.name().strip(), owner.id()));
    findByName(students, Owner::loosely);
  }

  private Merge(Columns columns, Sheet sheet, List<Owner> students) {
    students.forEach(student -> places.putIfAbsent(student.key(), places.size()));
    this.sheet = sheet;
    this.columns = columns;
    columns.all().forEach(sheet::addColumn);
    sheet.rows().forEach(line -> line.judged().ifPresent(judged -> lines.put(judged.owner, line)));
  }

  /** Matches students by name to the lines with no record: old ones, or those the coach added. */
  private void findByName(List<Owner> students, UnaryOperator<Owner> spelling) {
    Set<Sheet.Line> taken = new HashSet<>(lines.values());
    Map<String, Sheet.Line> free = new HashMap<>();
    sheet.rows().stream()
        .filter(line -> !taken.contains(line))
        .forEach(line -> free.putIfAbsent(spelling.apply(line.named()).key(), line));
    students.forEach(
        student ->
            lines.computeIfAbsent(
                student.key(), any -> free.remove(spelling.apply(student).key())));
  }

  RowMerge.Changes add(Row row) {
    String owner = row.owner().key();
    Sheet.Line known = lines.get(owner);
    if (known != null && known.judged().isEmpty()) {
      known.set(Columns.JUDGED, Migration.recordOf(known, owner, sheet, columns).text());
    }
    Sheet.Line line = lines.computeIfAbsent(owner, this::addLine);
    RowMerge.Changes changes = new RowMerge(line, columns, row).apply();
    latestLine = new String(line.bytes(), UTF_8);
    return changes;
  }

  private Sheet.Line addLine(String owner) {
    int place = places.getOrDefault(owner, 0);
    Sheet.Line line = sheet.addRow(added.tailMap(place, false).size());
    added.put(place, line);
    return line;
  }

  /** Returns the text of the line that was merged last. */
  String latestLine() {
    return latestLine;
  }

  /** Returns a message for each student in the whole sheet who still has no mark, or no total. */
  List<String> lacking() {
    String column = columns.byProblem() ? Columns.TOTAL : Columns.SCORE;
    return sheet.rows().stream()
        .filter(line -> line.get(column).isEmpty())
        .flatMap(line -> line.judged().stream().map(judged -> lackOf(line, judged)))
        .toList();
  }

  private String lackOf(Sheet.Line line, Judged judged) {
    List<String> open =
        judged.problems().stream()
            .filter(
                problem ->
                    judged.figure(problem).kind() == Result.Kind.NOT_JUDGED
                        && line.get(columns.of(problem)).isEmpty())
            .toList();
    return Owner.ofKey(judged.owner).title()
        + (columns.byProblem() ? ": still no total" : ": still no mark")
        + (open.isEmpty()
            ? ""
            : ", since the work for " + String.join(" and ", open) + " was not judged");
  }

  /** Whether the coach has typed a score or a total in a sheet, as far as its records show. */
  static boolean holdsTypedMarks(Sheet sheet, List<String> problems) {
    boolean isOfOne = Fit.isOfOneProblem(sheet, problems);
    for (Sheet.Line line : sheet.rows()) {
      for (Judged judged : line.judged().stream().toList()) {
        if (judged.problems().stream()
                .anyMatch(
                    problem ->
                        judged
                            .figure(problem)
                            .isOverriddenBy(line.get(isOfOne ? Columns.SCORE : problem)))
            || (!isOfOne && judged.figure(Columns.TOTAL).isOverriddenBy(line.get(Columns.TOTAL)))) {
          return true;
        }
      }
    }
    return false;
  }
}

package solve.judge.marks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import solve.judge.score.Result;

/**
 * Brings a run's results into one line of a sheet. A cell that differs from the record is typed.
 */
final class RowMerge {
  private final Sheet.Line line;
  private final Columns columns;
  private final Row row;
  private final Judged old;
  private final Judged now;
  private final List<String> changes = new ArrayList<>();

  /** A line with no record is a new one. */
  RowMerge(Sheet.Line line, Columns columns, Row row) {
    this.line = line;
    this.columns = columns;
    this.row = row;
    old = line.judged().orElseGet(() -> new Judged(Judged.ownerOf(row.name(), row.id()), Map.of()));
    now = new Judged(old.owner(), new LinkedHashMap<>(old.values()));
    now.values().keySet().removeAll(List.of(Columns.TOTAL, Columns.NOTE));
  }

  /** Returns what the coach should be told. */
  List<String> apply() {
    // No work replaces nothing, and work that was not judged replaces no score.
    List<Row.Entry> taken =
        row.entries().stream()
            .filter(entry -> entry.kind().compareTo(old.kind(entry.problem())) >= 0)
            .toList();
    mergeScores(taken);
    if (columns.byProblem()) {
      mergeTotal();
    }
    if (!taken.isEmpty()) {
      describe(taken);
    }
    if (columns.isOfStudents()) {
      mergeNote(taken);
    }
    if (old.values().isEmpty()) {
      columns.key().forEach(column -> line.setText(column, columns.cell(row, column)));
      changes.clear();
      changes.add("added");
    }
    row.entries().stream()
        .filter(entry -> entry.kind() == Result.Kind.NOT_JUDGED)
        .forEach(entry -> changes.add("the new work for " + entry.problem() + " was not judged"));
    line.set(Columns.JUDGED, now.text());
    return changes;
  }

  private void mergeScores(List<Row.Entry> taken) {
    for (Row.Entry entry : taken) {
      now.values().put(entry.problem(), Judged.valueOf(entry));
      if (entry.kind() == Result.Kind.SCORED) {
        columns.subtasks().forEach(column -> now.values().put(column, columns.cell(row, column)));
      }
    }
    for (String key : List.copyOf(now.values().keySet())) {
      if (columns.known().contains(key)) {
        mergeCell(key, columns.of(key), old.value(key), now.value(key));
      } else if (columns.subtasks().contains(key)) {
        mergeCell(key, key, old.value(key), now.value(key));
      }
    }
  }

  private void mergeTotal() {
    String sum =
        Judged.sum(
            columns.known().stream()
                .map(
                    problem ->
                        line.get(problem).isEmpty() && now.kind(problem) == Result.Kind.NOT_JUDGED
                            ? Judged.NOT_JUDGED
                            : line.get(problem)));
    String was =
        old.values().containsKey(Columns.TOTAL)
            ? old.value(Columns.TOTAL)
            : old.plainTotal(columns.known());
    mergeCell(Columns.TOTAL, Columns.TOTAL, was, sum);
    now.values().remove(Columns.TOTAL, now.plainTotal(columns.known()));
  }

  /** Settles one figure, for which solve last gave {@code was} and now gives {@code result}. */
  private void mergeCell(String key, String column, String was, String result) {
    String cell = line.get(column);
    boolean isTyped = !cell.isEmpty() && (old.isTyped(key) || !shows(cell, was));
    boolean agrees = shows(cell, result);
    now.values().put(key, result + (isTyped && agrees ? Judged.TYPED : ""));
    String change = "";
    if (isTyped && !result.equals(was)) {
      change =
          " stays " + cell + " as typed, though the result changed from " + was + " to " + result;
    } else if (!isTyped && !agrees) {
      // Only a typed score has decimals, and the total is spelt as that is.
      boolean hasComma = columns.known().stream().anyMatch(other -> line.get(other).contains(","));
      line.set(column, Judged.number(result).orElse("").replace('.', hasComma ? ',' : '.'));
      change = " changed from " + (cell.isEmpty() ? Judged.NONE : cell) + " to " + result;
    }
    if (!change.isEmpty() && !columns.subtasks().contains(key)) {
      changes.add(key + change);
    }
  }

  private static boolean shows(String cell, String value) {
    return Judged.number(value)
        .map(number -> Judged.number(cell).equals(Optional.of(number)))
        .orElse(cell.isEmpty());
  }

  /** These cells describe the results in the record, so they change with it. */
  private void describe(List<Row.Entry> taken) {
    if (!columns.byProblem()) {
      Stream.of(Columns.SOLUTION, Columns.LANGUAGE, Columns.VERDICT)
          .filter(column -> !columns.key().contains(column))
          .forEach(column -> line.setText(column, columns.cell(row, column)));
    }
    // Counts for only some of her problems would not belong to the total beside them.
    boolean counts =
        columns.countsCases()
            && taken.size() == columns.known().stream().filter(now.values()::containsKey).count();
    Stream.of(Columns.PASSED, Columns.CASES)
        .forEach(column -> line.set(column, counts ? columns.cell(row, column) : ""));
  }

  private void mergeNote(List<Row.Entry> taken) {
    String note = line.get(Columns.NOTE);
    if (note.isEmpty() || Judged.checksum(note).equals(old.value(Columns.NOTE))) {
      String merged = columns.note(note, taken);
      line.setText(Columns.NOTE, merged);
      if (!merged.isEmpty()) {
        now.values().put(Columns.NOTE, Judged.checksum(merged));
      }
    }
  }
}

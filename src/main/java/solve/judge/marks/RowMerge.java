package solve.judge.marks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.judge.score.Result;

/**
 * Merges a run's results into one line of a sheet. A cell that differs from the line's record was
 * typed by the coach, and stays.
 */
final class RowMerge {
  /**
   * What a merge did to a student's row.
   *
   * @param told the changes, as messages for the coach
   * @param needsCoach whether a mark fell, or stayed above this run's score
   * @param kept by problem, the earlier scores that stayed above this run's
   */
  record Changes(List<String> told, boolean needsCoach, Map<String, String> kept) {}

  private final Sheet.Line line;
  private final Columns columns;
  private final Row row;
  private final Judged old;
  private final Judged now;
  private final List<String> told = new ArrayList<>();
  private final Map<String, String> kept = new HashMap<>();

  /** The new parts of the note, by problem. */
  private final Map<String, String> notes = new LinkedHashMap<>();

  private boolean needsCoach;

  /** Prepares to merge {@code row} into {@code line}. A line with no record counts as new. */
  RowMerge(Sheet.Line line, Columns columns, Row row) {
    this.line = line;
    this.columns = columns;
    this.row = row;
    Supplier<Judged> blank = () -> new Judged(row.owner().key(), columns.known());
    old = line.judged().orElseGet(blank);
    now = line.judged().orElseGet(blank);
  }

  Changes apply() {
    // An emptied cell takes the next score, even if this run must refill it from the record.
    now.programs
        .keySet()
        .removeIf(
            problem -> old.problems().contains(problem) && line.get(columns.of(problem)).isEmpty());
    List<Row.Entry> taken = new ArrayList<>();
    for (Row.Entry entry : row.entries()) {
      if (isBelowEarnedMark(entry)) {
        keep(entry);
      } else if (entry.kind().compareTo(old.figure(entry.problem()).kind()) >= 0) {
        // A result never replaces one of a higher kind: no work, then not judged, then scored.
        take(entry);
        taken.add(entry);
      } else {
        tellOfNoScore(entry);
      }
    }
    now.problems().forEach(problem -> mergeCell(problem, columns.of(problem), now.figure(problem)));
    columns.subtasks().stream()
        .filter(now.figures::containsKey)
        .forEach(key -> mergeCell(key, key, now.figure(key)));
    if (columns.byProblem()) {
      mergeCell(
          Columns.TOTAL,
          Columns.TOTAL,
          Figure.sum(columns.known().stream().map(this::term).toList()));
    }
    if (columns.countsCases()) {
      // These record entries show that the two columns are solve's, even while they are empty.
      Stream.of(Columns.PASSED, Columns.CASES)
          .forEach(column -> now.figures.putIfAbsent(column, Figure.NONE));
    }
    if (!taken.isEmpty()) {
      describe(taken);
    }
    if (columns.isOfStudents()) {
      mergeNote();
    }
    if (old.figures.isEmpty()) {
      columns.key().forEach(column -> line.setText(column, columns.cell(row, column)));
      told.clear();
      told.add("added");
    }
    taken.stream()
        .filter(entry -> entry.kind() == Result.Kind.NOT_JUDGED)
        .forEach(entry -> told.add("the work for " + entry.problem() + " was not judged"));
    line.set(Columns.JUDGED, now.text());
    return new Changes(told, needsCoach, kept);
  }

  /** Whether a score is below the mark still in its cell, whose program this run has not tried. */
  private boolean isBelowEarnedMark(Row.Entry entry) {
    return entry.figure().isBelow(old.figure(entry.problem()))
        && !line.get(columns.of(entry.problem())).isEmpty()
        && !entry.provenance().hasTried(old.programs.getOrDefault(entry.problem(), List.of()));
  }

  private void keep(Row.Entry entry) {
    String earned = old.figure(entry.problem()).value();
    String both =
        " from other work, though this run's " + entry.solution() + " earns " + entry.score();
    kept.put(entry.problem(), earned);
    needsCoach = true;
    notes.put(entry.problem(), "keeps " + earned + both);
    String cell = line.get(columns.of(entry.problem()));
    told.add(
        entry.problem()
            + (old.figure(entry.problem()).isOverriddenBy(cell)
                ? " stays " + cell + " as typed; its result"
                : "")
            + " stays "
            + earned
            + both);
  }

  /** Tells of a mark that stays although the run had work for it, but no score. */
  private void tellOfNoScore(Row.Entry entry) {
    List<String> program = old.programs.getOrDefault(entry.problem(), List.of());
    boolean isOpen = entry.kind() == Result.Kind.NOT_JUDGED;
    if (isOpen || (!program.isEmpty() && entry.provenance().hasTried(program))) {
      needsCoach = true;
      told.add(
          "the result for %s stays %s, though %s"
              .formatted(
                  entry.problem(),
                  old.figure(entry.problem()).value(),
                  isOpen ? "this run's work was not judged" : "its program now earns nothing"));
    }
  }

  private void take(Row.Entry entry) {
    now.figures.put(entry.problem(), entry.figure());
    notes.put(entry.problem(), columns.noteOn(entry));
    if (!entry.provenance().program().isEmpty()) {
      now.programs.put(entry.problem(), entry.provenance().program());
    }
    if (entry.kind() == Result.Kind.SCORED) {
      columns
          .subtasks()
          .forEach(column -> now.figures.put(column, Figure.ofCell(columns.cell(row, column))));
    }
  }

  /** Returns a problem's term of the total. A cell with a word in it counts as not judged. */
  private Figure term(String problem) {
    String cell = line.get(problem);
    if (cell.isEmpty()) {
      return now.figure(problem);
    }
    return Figure.ofCell(cell).isNumber() ? Figure.ofCell(cell) : Figure.NOT_JUDGED;
  }

  /** Writes the {@code result} for one key of the record, unless the coach has typed its cell. */
  private void mergeCell(String key, String column, Figure result) {
    String cell = line.get(column);
    Figure was = old.figure(key);
    boolean isTyped = was.isOverriddenBy(cell);
    boolean agrees = result.isShownBy(cell);
    now.figures.put(key, result.withTyped(isTyped && agrees));
    String change = "";
    if (isTyped && !result.value().equals(was.value())) {
      change =
          " stays "
              + cell
              + " as typed, though the result changed from "
              + was.value()
              + " to "
              + result.value();
    } else if (!isTyped && !agrees) {
      // A total has decimals only if a typed score does, so it takes that score's decimal comma.
      boolean hasComma = columns.known().stream().anyMatch(other -> line.get(other).contains(","));
      line.set(column, result.cell().replace('.', hasComma ? ',' : '.'));
      change =
          " changed from "
              + (cell.isEmpty() ? Figure.NONE.value() : cell)
              + " to "
              + result.value();
      needsCoach |= result.isBelow(was) && columns.known().contains(key);
    }
    if (!change.isEmpty() && !columns.subtasks().contains(key)) {
      told.add(key + change);
    }
  }

  /** Writes the solution, language, verdict and case counts of the results that were taken. */
  private void describe(List<Row.Entry> taken) {
    if (!columns.byProblem()) {
      Stream.of(Columns.SOLUTION, Columns.LANGUAGE, Columns.VERDICT)
          .filter(column -> !columns.key().contains(column))
          .forEach(column -> line.setText(column, columns.cell(row, column)));
    }
    // Counts for only some of the problems would not belong to the total beside them.
    boolean counts = columns.countsCases() && taken.size() == now.problems().size();
    for (String column : List.of(Columns.PASSED, Columns.CASES)) {
      String cell = counts ? columns.cell(row, column) : "";
      if (counts || !line.get(column).isEmpty()) {
        now.figures.put(column, Figure.ofCell(cell));
        line.set(column, cell);
      }
    }
  }

  private void mergeNote() {
    String note = line.get(Columns.NOTE);
    now.note = Optional.empty();
    if (note.isEmpty() || old.isOwnNote(note)) {
      String merged = columns.note(note, notes);
      line.setText(Columns.NOTE, merged);
      now.note = Optional.of(merged).filter(text -> !text.isEmpty()).map(Judged::checksum);
    }
  }
}

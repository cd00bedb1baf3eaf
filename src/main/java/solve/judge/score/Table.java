package solve.judge.score;

import java.io.PrintWriter;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.console.ProgressLine;
import solve.input.FileException;
import solve.input.UsageException;
import solve.judge.InOrder;
import solve.view.Printable;
import solve.view.Words;

/** Marks many solutions or students, some at a time, and prints a row for each as it comes. */
public final class Table {
  private static final int NOTE_LENGTH = 160;

  private final Columns columns;
  private final PrintWriter out;

  // A row may hold megabytes of output, so only these are kept of it.
  private final Set<String> brokenCases = new LinkedHashSet<>();
  private final Set<String> emptySubtasks = new LinkedHashSet<>();
  private boolean allPerfect = true;
  private @Nullable UsageException missingTool;

  public Table(Columns columns, PrintWriter out) {
    this.columns = columns;
    this.out = out;
  }

  /**
   * Returns whether all have full marks. A missing compiler is thrown once the rest are done.
   *
   * @param whenDone takes each row, with its place, as soon as it is finished
   */
  public boolean fill(
      int rows,
      InOrder.Task<Row> marker,
      BiConsumer<Integer, Row> whenDone,
      int jobs,
      ProgressLine progress)
      throws InterruptedException {
    ReadWriteLock disk = new ReentrantReadWriteLock(true);
    InOrder.Task<Row> task =
        index -> {
          Row row = holding(disk.readLock(), marker, index);
          // Another's program may have filled the temporary folder, so she is marked again
          // while nobody else runs.
          if (jobs > 1 && row.marks().anyMatch(mark -> causeOf(mark) instanceof FileException)) {
            row = holding(disk.writeLock(), marker, index);
          }
          whenDone.accept(index, row);
          return row;
        };
    printHeading();
    try (InOrder<Row> marked = new InOrder<>(rows, jobs, task)) {
      for (int index = 0; index < rows; index++) {
        progress.show(
            (columns.isOfStudents() ? "student " : "solution ") + (index + 1) + " of " + rows);
        Row row = marked.next();
        progress.clear();
        print(row);
        row.standings().forEach(this::count);
      }
    }
    emptySubtasks.forEach(name -> out.print("No case fits " + name + ", so it earns nothing.\n"));
    out.print(ScoreText.brokenCases(brokenCases));
    if (missingTool != null) {
      throw missingTool;
    }
    return allPerfect;
  }

  private static Row holding(Lock turn, InOrder.Task<Row> marker, int index)
      throws InterruptedException {
    turn.lockInterruptibly();
    try {
      return marker.run(index);
    } finally {
      turn.unlock();
    }
  }

  private static @Nullable RuntimeException causeOf(Mark mark) {
    return mark instanceof Mark.NotJudged unjudged ? unjudged.cause() : null;
  }

  /** Names come last, since no two scripts' letters are equally wide. */
  private void printHeading() {
    out.print(line(Table::titleOf) + (columns.isOfStudents() ? "Student\n" : "Solution\n"));
    out.flush();
  }

  private static String titleOf(String column) {
    return column.startsWith(Columns.SUBTASK)
        ? column.replace(Columns.SUBTASK, "#")
        : Character.toUpperCase(column.charAt(0)) + column.substring(1);
  }

  /** A line as far as its name. */
  private String line(UnaryOperator<String> cells) {
    StringBuilder line = new StringBuilder();
    columns
        .figures()
        .forEach(
            column ->
                line.append(Words.padLeft(cells.apply(column), titleOf(column).length() + 2)));
    line.delete(0, 2).append("  ");
    return columns.byProblem()
        ? line.toString()
        : line
            + Words.padRight(cells.apply("verdict"), 9)
            + Words.padRight(cells.apply("language"), 12);
  }

  private void print(Row row) {
    Map<String, String> cells = columns.cells(row);
    UnaryOperator<String> cell = column -> cells.getOrDefault(column, "");
    String who = cell.apply("student") + (cell.apply("id").isEmpty() ? "" : " " + cell.apply("id"));
    String what = columns.byProblem() ? "" : cell.apply("solution");
    String note = cell.apply("note");
    out.print(
        line(cell)
            + Printable.printable(who + (who.isEmpty() || what.isEmpty() ? "" : ": ") + what)
            + (note.isEmpty() ? "" : "  (" + Printable.excerpt(note, NOTE_LENGTH) + ")")
            + "\n");
    out.flush();
  }

  private void count(Standing standing) {
    allPerfect &= standing.mark().isPerfect();
    if (standing.mark() instanceof Scorecard card) {
      brokenCases.addAll(card.broken);
      String problem = columns.byProblem() ? " of " + standing.problem().name() : "";
      IntStream.range(0, card.parts.size())
          .filter(number -> card.parts.get(number).cases == 0)
          .forEach(number -> emptySubtasks.add("subtask " + (number + 1) + problem));
    } else if (causeOf(standing.mark()) instanceof UsageException missing) {
      missingTool = missing;
    }
  }
}

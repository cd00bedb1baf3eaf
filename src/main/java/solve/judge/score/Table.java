package solve.judge.score;

import java.io.PrintWriter;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import solve.console.ProgressLine;
import solve.input.FileException;
import solve.judge.InOrder;
import solve.judge.Problem;
import solve.judge.UsageException;
import solve.judge.students.Student;
import solve.view.Printable;
import solve.view.Words;

/** Marks many solutions or students, some at a time, and prints a row for each as it comes. */
public final class Table {
  private static final int NOTE_LENGTH = 160;

  private final Problem<?> problem;
  private final boolean isOfStudents;
  private final PrintWriter out;

  // A row may hold megabytes of output, so only these are kept of it.
  private final Set<String> brokenCases = new LinkedHashSet<>();
  private final BitSet subtasksWithCases = new BitSet();
  private boolean anyRan;
  private boolean allPerfect = true;
  private @Nullable UsageException missingTool;

  public Table(Problem<?> problem, boolean isOfStudents, PrintWriter out) {
    this.problem = problem;
    this.isOfStudents = isOfStudents;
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
          // Another's program may have filled the temporary folder, so she gets a turn alone.
          if (row.standing().mark() instanceof Mark.NotJudged unjudged
              && unjudged.cause() instanceof FileException
              && jobs > 1) {
            row = holding(disk.writeLock(), marker, index);
          }
          whenDone.accept(index, row);
          return row;
        };
    printHeading();
    try (InOrder<Row> marked = new InOrder<>(rows, jobs, task)) {
      for (int index = 0; index < rows; index++) {
        progress.show((isOfStudents ? "student " : "solution ") + (index + 1) + " of " + rows);
        Row row = marked.next();
        progress.clear();
        print(row);
        count(row.standing().mark());
      }
    }
    for (int number = 0; anyRan && number < problem.subtasks().size(); number++) {
      out.print(
          subtasksWithCases.get(number)
              ? ""
              : "No case fits subtask " + (number + 1) + ", so it earns nothing.\n");
    }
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

  /** Names come last, since no two scripts' letters are equally wide. */
  private void printHeading() {
    out.print("Score");
    for (int number = 1; number <= Standing.columns(problem); number++) {
      out.print(Words.padLeft("#" + number, 4));
    }
    out.print("  Verdict  Language    " + (isOfStudents ? "Student\n" : "Solution\n"));
    out.flush();
  }

  private void print(Row row) {
    Mark card = row.standing().mark();
    Student student = row.student();
    StringBuilder line = new StringBuilder(" ");
    row.standing().points().forEach(points -> line.append(Words.padLeft(points, 4)));
    line.append("  ").append(Words.padRight(card.verdict().name(), 9));
    line.append(Words.padRight(card.solution().languageName(), 12));
    String who =
        student == null
            ? ""
            : student.name
                + (student.id.isEmpty() ? "" : " " + student.id)
                + (card.solution().name().isEmpty() ? "" : ": ");
    line.append(Printable.printable(who + card.solution().name()));
    out.print(
        line
            + (row.standing().note().isEmpty()
                ? ""
                : "  (" + Printable.excerpt(row.standing().note(), NOTE_LENGTH) + ")")
            + "\n");
    out.flush();
  }

  private void count(Mark mark) {
    allPerfect &= mark.isPerfect();
    if (mark instanceof Scorecard card) {
      anyRan = true;
      brokenCases.addAll(card.broken);
      IntStream.range(0, card.parts.size())
          .filter(number -> card.parts.get(number).cases > 0)
          .forEach(subtasksWithCases::set);
    } else if (mark instanceof Mark.NotJudged unjudged
        && unjudged.cause() instanceof UsageException missing) {
      missingTool = missing;
    }
  }
}

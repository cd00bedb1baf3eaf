package solve.judge.marks;

import java.io.PrintWriter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import solve.judge.score.Mark;
import solve.judge.score.ScoreText;
import solve.judge.score.Scorecard;
import solve.view.Printable;
import solve.view.Words;

/** Prints the table of marks, a line for each row as it comes, and then any faults in the cases. */
public final class Table {
  private static final int NOTE_LENGTH = 160;

  private final Columns columns;
  private final PrintWriter out;
  private final Set<String> brokenCases = new LinkedHashSet<>();
  private final Set<String> emptySubtasks = new LinkedHashSet<>();

  /** Prints the heading. Names come last, since their width on screen depends on the script. */
  public Table(Columns columns, PrintWriter out) {
    this.columns = columns;
    this.out = out;
    out.print(line(Table::titleOf) + (columns.isOfStudents() ? "Student\n" : "Solution\n"));
    out.flush();
  }

  private static String titleOf(String column) {
    return column.startsWith(Columns.SUBTASK)
        ? column.replace(Columns.SUBTASK, "#")
        : Character.toUpperCase(column.charAt(0)) + column.substring(1);
  }

  /** Returns a line of the table up to the name, given the text for each column. */
  private String line(UnaryOperator<String> cells) {
    StringBuilder line = new StringBuilder();
    for (String column : columns.figures()) {
      line.append(Words.padLeft(cells.apply(column), titleOf(column).length() + 2));
    }
    line.delete(0, 2).append("  ");
    return columns.byProblem()
        ? line.toString()
        : line
            + Words.padRight(cells.apply(Columns.VERDICT), 9)
            + Words.padRight(cells.apply(Columns.LANGUAGE), 12);
  }

  public void print(Row row, List<Mark> marks) {
    boolean namesProgram = columns.isOfStudents() && !columns.byProblem();
    String program = namesProgram ? columns.cell(row, Columns.SOLUTION) : "";
    String note = columns.cell(row, Columns.NOTE);
    out.print(
        line(column -> columns.cell(row, column))
            + Printable.name(Words.nonEmpty(": ", row.owner().title(), program))
            + (note.isEmpty()
                ? ""
                : "  (" + Printable.excerpt(Printable.withPlainSpaces(note), NOTE_LENGTH) + ")")
            + "\n");
    out.flush();
    for (Mark mark : marks) {
      if (mark.result() instanceof Scorecard card) {
        brokenCases.addAll(card.broken);
        String problem = columns.byProblem() ? " of " + mark.problem().name() : "";
        card.emptySubtasks().forEach(number -> emptySubtasks.add("subtask " + number + problem));
      }
    }
  }

  public void end() {
    emptySubtasks.forEach(name -> out.print("No case fits " + name + ", so it earns nothing.\n"));
    out.print(ScoreText.brokenCases(brokenCases));
  }
}

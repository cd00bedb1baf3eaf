package solve.surveil.io;

import java.util.function.Consumer;
import solve.input.Alphabet;
import solve.input.CellRow;
import solve.input.InputReader;
import solve.surveil.Corridor;
import solve.surveil.Corridor.Content;
import solve.view.Words;

/** The judge's format: N, then N rows of X, S and T. Beyond the judge, O is an obstacle. */
public final class CorridorFormat {
  public static final int JUDGE_MIN_SIZE = 3;
  public static final int JUDGE_MAX_SIZE = 6;
  public static final int JUDGE_MAX_TEACHERS = 5;
  public static final int JUDGE_MAX_STUDENTS = 30;
  public static final int JUDGE_MIN_EMPTY = 3;

  // The letters are in the order of Content's constants.
  private static final Alphabet CELLS = new Alphabet("XSTO");
  private static final Alphabet JUDGE_CELLS = new Alphabet("XST");
  private static final Content[] CONTENTS = Content.values();

  private CorridorFormat() {}

  /** Reads a whole input, and returns its corridor. */
  public static Corridor read(InputReader in) {
    boolean strict = in.isStrict();
    Alphabet alphabet = strict ? JUDGE_CELLS : CELLS;
    in.skipTitles(alphabet);
    int size =
        strict
            ? in.readSize(alphabet, JUDGE_MIN_SIZE, JUDGE_MAX_SIZE)
            : in.readSize(alphabet, 1, Corridor.MAX_SIZE);
    in.endHeader();
    Corridor.Builder builder = new Corridor.Builder(size);
    CellRow cells = new CellRow(size);
    for (int row = 0; row < size; row++) {
      in.readCells(alphabet, cells, row);
      addRow(builder, row, cells);
    }
    Corridor corridor = builder.build();
    if (strict && !hasJudgeCounts(corridor)) {
      throw in.refusal("--strict: " + describeCounts(corridor));
    }
    in.expectEnd();
    return corridor;
  }

  public static String write(Corridor corridor) {
    return Words.joined(out -> write(corridor, out));
  }

  /** Writes the corridor to {@code out} in the judge's format, a row at a time. */
  @SuppressWarnings("EnumOrdinal") // The alphabet is in the order of the contents.
  public static void write(Corridor corridor, Consumer<String> out) {
    CELLS.write(corridor.size(), (row, column) -> corridor.at(row, column).ordinal(), out);
  }

  /** Returns whether the counts of teachers, students and empty cells are in the judge's limits. */
  public static boolean hasJudgeCounts(Corridor corridor) {
    int teachers = corridor.count(Content.TEACHER);
    int students = corridor.count(Content.STUDENT);
    return teachers >= 1
        && teachers <= JUDGE_MAX_TEACHERS
        && students >= 1
        && students <= JUDGE_MAX_STUDENTS
        && corridor.count(Content.EMPTY) >= JUDGE_MIN_EMPTY;
  }

  private static void addRow(Corridor.Builder builder, int row, CellRow cells) {
    for (int index = 0; index < cells.count(); index++) {
      builder.set(row, cells.column(index), CONTENTS[cells.code(index)]);
    }
  }

  private static String describeCounts(Corridor corridor) {
    return "teachers: "
        + corridor.count(Content.TEACHER)
        + " (expected 1 to "
        + JUDGE_MAX_TEACHERS
        + "), students: "
        + corridor.count(Content.STUDENT)
        + " (1 to "
        + JUDGE_MAX_STUDENTS
        + "), empty cells: "
        + corridor.count(Content.EMPTY)
        + " (at least "
        + JUDGE_MIN_EMPTY
        + ")";
  }
}

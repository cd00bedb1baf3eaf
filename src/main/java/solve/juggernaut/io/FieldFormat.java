package solve.juggernaut.io;

import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import solve.input.Alphabet;
import solve.input.CellRow;
import solve.input.InputException;
import solve.input.InputReader;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.view.Words;

/** The judge's format: N, then N rows of 0 for empty, 1 for a legion and 2 for the juggernaut. */
public final class FieldFormat {
  public static final int JUDGE_MAX_SIZE = 100;
  public static final int JUDGE_MAX_LEGIONS = 10;

  private static final Alphabet CELLS = new Alphabet("012");
  private static final byte LEGION = 1;
  private static final byte JUGGERNAUT = 2;

  private final InputReader in;
  private final int maxLegions;
  private final Field.Builder builder;
  private @Nullable Cell start;
  private int legions;
  private long lineOfSurplusLegion;

  private FieldFormat(InputReader in, int size, int maxLegions) {
    this.in = in;
    this.maxLegions = maxLegions;
    builder = new Field.Builder(size);
  }

  /** Reads a field. Refuses over {@code maxLegions} legions, unless one is out of reach. */
  public static Field read(InputReader in, int maxLegions) {
    in.skipTitles(CELLS);
    int size = in.readSize(CELLS, 1, in.isStrict() ? JUDGE_MAX_SIZE : Field.MAX_SIZE);
    in.endHeader();
    FieldFormat format = new FieldFormat(in, size, maxLegions);
    CellRow cells = new CellRow(size);
    for (int row = 0; row < size; row++) {
      in.readCells(CELLS, cells, row);
      format.addRow(row, cells);
    }
    in.expectEnd();
    return format.build();
  }

  public static String write(Field field) {
    return Words.joined(out -> write(field, out));
  }

  /** Writes the field to {@code out} in the judge's format, a row at a time. */
  public static void write(Field field, Consumer<String> out) {
    Set<Cell> legions = Set.copyOf(field.legions());
    CELLS.write(
        field.size(), (row, column) -> codeOf(new Cell(row, column), field.start(), legions), out);
  }

  private static int codeOf(Cell cell, Cell start, Set<Cell> legions) {
    return cell.equals(start) ? JUGGERNAUT : legions.contains(cell) ? LEGION : 0;
  }

  private void addRow(int row, CellRow cells) {
    for (int index = 0; index < cells.count(); index++) {
      int column = cells.column(index);
      if (cells.code(index) == LEGION) {
        addLegion(row, column);
      } else {
        if (start != null) {
          throw in.refusal("a second juggernaut (2), expected exactly one");
        }
        start = new Cell(row, column);
      }
    }
  }

  private void addLegion(int row, int column) {
    builder.addLegion(row, column);
    legions++;
    if (in.isStrict() && legions > JUDGE_MAX_LEGIONS) {
      throw in.refusal("--strict: more than " + JUDGE_MAX_LEGIONS + " legions");
    }
    if (legions == maxLegions + 1) {
      lineOfSurplusLegion = in.line();
    }
  }

  private Field build() {
    if (start == null) {
      throw in.refusal("no juggernaut (2) on the field, expected exactly one");
    }
    Field field = builder.build(start);
    if (legions > maxLegions && field.outOfReach().isEmpty()) {
      throw new InputException(
          lineOfSurplusLegion,
          legions + " legions, all in reach, but this search takes at most " + maxLegions);
    }
    return field;
  }
}

package solve.juggernaut.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;

/** The steps that shrink a field. They work on a list of its cells, the start first. */
public final class SimplerFields {
  private static final int WEIGHT_BITS = 20;

  private final int size;
  private final List<Cell> cells = new ArrayList<>();
  private final List<Field> simpler = new ArrayList<>();

  private SimplerFields(Field field) {
    size = field.size();
    cells.add(field.start());
    cells.addAll(field.legions());
  }

  /** Returns a measure to shrink: by legions first, then size, then distance from the corner. */
  public static long weight(Field field) {
    long spread =
        new SimplerFields(field).cells.stream().mapToLong(cell -> cell.row() + cell.column()).sum();
    return ((((long) field.legions().size() << WEIGHT_BITS) + field.size()) << WEIGHT_BITS)
        + spread;
  }

  public static Stream<Field> of(Field field) {
    SimplerFields steps = new SimplerFields(field);
    steps.scaleDown();
    steps.dropLegions();
    steps.pullTogether();
    steps.moveOneByOne();
    return steps.simpler.stream();
  }

  /** Moves the cells to the corner and divides their distances, keeping each cell's colour. */
  private void scaleDown() {
    int top = cells.stream().mapToInt(Cell::row).min().orElseThrow();
    int left = cells.stream().mapToInt(Cell::column).min().orElseThrow();
    for (double factor : new double[] {1 / 8.0, 1 / 4.0, 1 / 2.0, 2 / 3.0, 4 / 5.0, 1}) {
      offer(
          cell -> {
            int row = (int) ((cell.row() - top) * factor);
            int column = (int) ((cell.column() - left) * factor);
            int colourChange = (cell.row() - top + cell.column() - left + row + column) % 2;
            return new Cell(row, column + colourChange);
          });
    }
  }

  private void dropLegions() {
    for (int dropped = 0; dropped < cells.size(); dropped++) {
      List<Cell> rest = new ArrayList<>(cells);
      rest.remove(dropped); // Without the start, the first legion takes its role.
      offer(size, rest);
    }
  }

  /** Takes out runs of rows or of columns, long ones first. Even runs keep every cell's colour. */
  private void pullTogether() {
    for (int length = Integer.highestOneBit(size); length > 0; length /= 2) {
      offer(size - length, cells);
      int cut = length;
      offer(cell -> new Cell(cell.row() - cut, cell.column() - cut));
      for (Cell first : cells) {
        offer(cell -> new Cell(cell.row() - (cell.row() >= first.row() ? cut : 0), cell.column()));
        offer(
            cell ->
                new Cell(cell.row(), cell.column() - (cell.column() >= first.column() ? cut : 0)));
      }
    }
  }

  private void moveOneByOne() {
    for (Cell moved : cells) {
      for (int[] step : new int[][] {{1, 1}, {2, 0}, {0, 2}, {1, 0}, {0, 1}}) {
        offer(
            cell ->
                cell.equals(moved)
                    ? new Cell(cell.row() - step[0], cell.column() - step[1])
                    : cell);
      }
    }
  }

  /** Adds a candidate: the cells after {@code move}, on the smallest field that holds them. */
  private void offer(UnaryOperator<Cell> move) {
    List<Cell> moved = cells.stream().map(move).toList();
    offer(
        1 + moved.stream().mapToInt(cell -> Math.max(cell.row(), cell.column())).max().orElse(0),
        moved);
  }

  private void offer(int newSize, List<Cell> placed) {
    boolean fits =
        placed.stream()
            .allMatch(
                cell ->
                    Math.min(cell.row(), cell.column()) >= 0
                        && Math.max(cell.row(), cell.column()) < newSize);
    if (fits && !placed.isEmpty() && Set.copyOf(placed).size() == placed.size()) {
      simpler.add(Field.of(newSize, placed.get(0), placed.subList(1, placed.size())));
    }
  }
}

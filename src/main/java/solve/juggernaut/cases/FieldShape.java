package solve.juggernaut.cases;

import static solve.juggernaut.io.FieldFormat.JUDGE_MAX_LEGIONS;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.juggernaut.io.FieldFormat;

/** The kinds of field that gen makes. Each has at most the judge's number of legions. */
public enum FieldShape {
  NO_LEGIONS,
  /** The legions are anywhere within reach. */
  SCATTERED,
  /** Exactly one legion is out of reach. */
  WRONG_COLOUR,
  /** The start and the legions are on the border, where the juggernaut must zigzag. */
  EDGES,
  /** The legions are on a coarse lattice, so that many orders take equally long. */
  TIES,
  /** The legions are on the start's diagonals, where nearest-first is often wrong. */
  DIAGONALS,
  /** The legions are anywhere, in reach or not. */
  RANDOM,
  /** As many legions as the judge allows. */
  MAXIMUM,
  /**
   * The legions form a chain from the start, so that one order alone is quickest: often the first
   * or last that is tried.
   */
  ONE_ORDER,
  /** The legions are far apart, so that the route is nearly as long as the field allows. */
  LONG_ROUTE,
  /** The legions are on cells like (1, 11) and (11, 1), whose coordinates concatenate alike. */
  SAME_DIGITS;

  /** The rows and columns of {@link #SAME_DIGITS}, whether a program counts from 0 or from 1. */
  private static final int[] DIGIT_LINES = {0, 1, 2, 10, 11, 12};

  /** The most random cells drawn for one field, since a small one may lack room for all. */
  private static final int TRIES = 1_000;

  /** Returns the smallest size at which the shape is what its name says. */
  public int leastSize() {
    return switch (this) {
      case MAXIMUM -> FieldFormat.JUDGE_MAX_SIZE;
      case SAME_DIGITS -> DIGIT_LINES[DIGIT_LINES.length - 1] + 1;
      default -> 1;
    };
  }

  public Field make(int size, Random random) {
    if (this == ONE_ORDER || this == LONG_ROUTE) {
      Field field = this == ONE_ORDER ? chain(size, random) : spread(size, random);
      return turned(field, random.nextInt(8));
    }
    Cell start = draw(size, new Cell(random.nextInt(size), random.nextInt(size)), random);
    int wanted =
        this == NO_LEGIONS
            ? 0
            : this == MAXIMUM ? JUDGE_MAX_LEGIONS : 1 + random.nextInt(JUDGE_MAX_LEGIONS);
    Set<Cell> legions = new LinkedHashSet<>();
    for (int tries = 0; tries < TRIES && legions.size() < wanted; tries++) {
      Cell cell = draw(size, start, random);
      boolean wantsReach = this != WRONG_COLOUR || !legions.isEmpty();
      if (!cell.equals(start) && (this == RANDOM || start.reaches(cell) == wantsReach)) {
        legions.add(cell);
      }
    }
    return Field.of(size, start, legions);
  }

  /** Returns the field transformed: symmetry bit 4 transposes, 2 flips rows, 1 flips columns. */
  static Field turned(Field field, int symmetry) {
    int size = field.size();
    UnaryOperator<Cell> turn =
        cell -> {
          int row = (symmetry & 4) == 0 ? cell.row() : cell.column();
          int column = (symmetry & 4) == 0 ? cell.column() : cell.row();
          return new Cell(
              (symmetry & 2) == 0 ? row : size - 1 - row,
              (symmetry & 1) == 0 ? column : size - 1 - column);
        };
    return Field.of(size, turn.apply(field.start()), field.legions().stream().map(turn).toList());
  }

  /**
   * Returns a chain down the field. No leg goes further across than down, so the route in reading
   * order takes one second a row.
   */
  private static Field chain(int size, Random random) {
    int legions = Math.min(size - 1, JUDGE_MAX_LEGIONS);
    List<Cell> cells = new ArrayList<>(List.of(new Cell(0, random.nextInt(size))));
    for (int leg = 1; leg <= legions; leg++) {
      int column = cells.get(leg - 1).column();
      int row = leg * (size - 1) / legions;
      for (int step = cells.get(leg - 1).row(); step < row; step++) {
        column += column == 0 || (column < size - 1 && random.nextBoolean()) ? 1 : -1;
      }
      cells.add(new Cell(row, column));
    }
    return Field.of(size, cells.get(0), cells.subList(1, cells.size()));
  }

  /** Returns a field with cells at the corners, mid-sides and centre, and two more at random. */
  private static Field spread(int size, Random random) {
    Set<Cell> cells = new LinkedHashSet<>();
    for (int index = 0; index <= JUDGE_MAX_LEGIONS; index++) {
      int row = index < 9 ? index / 3 * (size - 1) / 2 : random.nextInt(size);
      int column = index < 9 ? index % 3 * (size - 1) / 2 : random.nextInt(size);
      cells.add(new Cell(row, (row + column) % 2 == 0 ? column : Math.abs(column - 1)));
    }
    List<Cell> legions = new ArrayList<>(cells);
    return Field.of(size, legions.remove(random.nextInt(legions.size())), legions);
  }

  private Cell draw(int size, Cell start, Random random) {
    int row = random.nextInt(size);
    int column = random.nextInt(size);
    return switch (this) {
      case EDGES -> {
        int side = random.nextInt(2) * (size - 1);
        yield random.nextBoolean() ? new Cell(side, column) : new Cell(row, side);
      }
      case TIES -> {
        int spacing = Math.max(1, size / 8 * 2);
        yield new Cell(row - row % spacing, column - column % spacing);
      }
      case DIAGONALS -> {
        int along = start.column() + (random.nextBoolean() ? row - start.row() : start.row() - row);
        yield along >= 0 && along < size ? new Cell(row, along) : start;
      }
      case SAME_DIGITS ->
          new Cell(
              DIGIT_LINES[row % DIGIT_LINES.length] % size,
              DIGIT_LINES[column % DIGIT_LINES.length] % size);
      default -> new Cell(row, column);
    };
  }
}

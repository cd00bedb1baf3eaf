package solve.juggernaut.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;

/**
 * A greedy cover of features: each field is the one, of several drawn, with the most that earlier
 * ones lack. A feature counts only where the answer hangs on it: the one legion out of reach, a
 * legion that lengthens the route, or a leg of the only quickest order.
 */
final class FieldCover {
  private enum Feature {
    /** Its number in reading order, with the number of legions; and so the next three. */
    LOST_LEGION(16),
    NEEDED_LEGION(8),
    FIRST_LEGION(8),
    LAST_LEGION(8),
    /** Which corner or edge, if any, with the field's parity; and so the next two. */
    LOST_SIDE(8),
    NEEDED_SIDE(4),
    START_SIDE(4),
    /** Whether the start's row and column are odd, and the lost legion's row. */
    LOST_PARITY(4),
    NEEDED_ROW_OR_COLUMN(4),
    /** How many legions are read before it. */
    START_IN_READING_ORDER(4),
    LEG_LENGTH(2),
    /** Along a row, a column or a diagonal, or between two of them. */
    LEG_DIRECTION(2),
    /** How many nearer legions a leg passes over, which defeats greed. */
    NEARER_LEGIONS(8);

    final int weight;

    @SuppressWarnings("EnumOrdinal") // It only keeps the features apart.
    final int first = ordinal() * BASE * BASE;

    Feature(int weight) {
      this.weight = weight;
    }
  }

  /** A feature has two parameters, each below this. */
  private static final int BASE = 100;

  private static final int MOST_DRAWS = 64;

  /** The subsets of legions that the draws for one field may cost. */
  private static final int SUBSETS = 1 << 13;

  private final Random random = new Random(1);
  private final BitSet covered = new BitSet();
  private final List<Integer> found = new ArrayList<>();
  private int gain;

  Field withLostLegion(int size, int legions) {
    return best(size, legions, true);
  }

  Field withRoute(int size, int legions) {
    return best(size, legions, false);
  }

  /** Counts the features of a field that was found in another way. */
  void include(Field field) {
    List<Cell> cells = new ArrayList<>(field.legions());
    cells.add(field.start());
    found.clear();
    noteAll(field.size(), cells.toArray(Cell[]::new), false);
    found.forEach(covered::set);
  }

  /** Whether a row or a column has no needed legion yet, or no route has a leg of some length. */
  boolean hasGaps(int size, int longestLeg) {
    int rows = Feature.NEEDED_ROW_OR_COLUMN.first;
    int legs = Feature.LEG_LENGTH.first;
    return covered.nextClearBit(rows) < rows + size
        || covered.nextClearBit(rows + BASE) < rows + BASE + size
        || covered.nextClearBit(legs + 1) <= legs + longestLeg;
  }

  private Field best(int size, int legions, boolean lost) {
    Cell[] best = {};
    List<Integer> features = List.of();
    int most = -1;
    for (int draws = lost ? MOST_DRAWS : Math.min(MOST_DRAWS, SUBSETS >> legions);
        draws > 0;
        draws--) {
      Cell[] cells = draw(size, legions, lost);
      found.clear();
      gain = 0;
      noteAll(size, cells, lost);
      if (gain > most) {
        most = gain;
        best = cells;
        features = List.copyOf(found);
      }
    }
    features.forEach(covered::set);
    return Field.of(size, best[legions], Arrays.asList(best).subList(0, legions));
  }

  /** The legions in reading order, and then the start. */
  private Cell[] draw(int size, int legions, boolean lost) {
    Cell start = new Cell(coordinate(size, 0), coordinate(size, 1));
    BitSet places = new BitSet();
    for (int count = 0; count < legions; ) {
      Cell cell = new Cell(coordinate(size, 0), coordinate(size, 1));
      int place = cell.row() * size + cell.column();
      if (start.reaches(cell) != (lost && count == 0)
          && place != start.row() * size + start.column()
          && !places.get(place)) {
        places.set(place);
        count++;
      }
    }
    Cell[] cells = new Cell[legions + 1];
    for (int legion = 0, place = -1; legion < legions; legion++) {
      place = places.nextSetBit(place + 1);
      cells[legion] = new Cell(place / size, place % size);
    }
    cells[legions] = start;
    return cells;
  }

  /** A row, for axis 0, or a column: often at a wall, or the next that no needed legion was on. */
  private int coordinate(int size, int axis) {
    int any = random.nextInt(size);
    int first = Feature.NEEDED_ROW_OR_COLUMN.first + axis * BASE;
    int uncovered = covered.nextClearBit(first + any) - first;
    return switch (random.nextInt(4)) {
      case 0 -> random.nextInt(2) * (size - 1);
      case 1 -> uncovered < size ? uncovered : any;
      default -> any;
    };
  }

  private void noteAll(int size, Cell[] cells, boolean lost) {
    int legions = cells.length - 1;
    Cell start = cells[legions];
    int readBefore = 0;
    for (int legion = 0; legion < legions; legion++) {
      Cell cell = cells[legion];
      readBefore += (cell.row() - start.row()) * size + cell.column() < start.column() ? 1 : 0;
      if (!start.reaches(cell)) {
        note(Feature.LOST_LEGION, legions, legion);
        note(Feature.LOST_SIDE, 0, side(size, cell));
        note(Feature.LOST_PARITY, start.row() % 2 * 2 + start.column() % 2, cell.row() % 2);
      }
    }
    note(Feature.START_SIDE, lost ? 2 : size % 2, side(size, start));
    note(Feature.START_IN_READING_ORDER, lost ? 0 : legions, readBefore);
    if (!lost) {
      noteRoute(size, cells);
    }
  }

  private void noteRoute(int size, Cell[] cells) {
    int legions = cells.length - 1;
    Routes routes = new Routes(cells);
    for (int legion = 0; legion < legions; legion++) {
      if (routes.needs(legion)) {
        note(Feature.NEEDED_LEGION, legions, legion);
        note(Feature.NEEDED_SIDE, size % 2, side(size, cells[legion]));
        note(Feature.NEEDED_ROW_OR_COLUMN, 0, cells[legion].row());
        note(Feature.NEEDED_ROW_OR_COLUMN, 1, cells[legion].column());
      }
    }
    int[] order = routes.onlyOrder();
    for (int step = 0; step < order.length; step++) {
      Cell from = cells[step == 0 ? legions : order[step - 1]];
      Cell to = cells[order[step]];
      int nearer = 0;
      for (int later = step + 1; later < legions; later++) {
        nearer += from.secondsTo(cells[order[later]]) < from.secondsTo(to) ? 1 : 0;
      }
      note(Feature.NEARER_LEGIONS, Math.min(step, 1), nearer);
      note(Feature.LEG_LENGTH, 0, from.secondsTo(to));
      int down = to.row() - from.row();
      int right = to.column() - from.column();
      note(
          Feature.LEG_DIRECTION,
          4 + 3 * Integer.signum(down) + Integer.signum(right),
          1 + Integer.signum(Math.abs(down) - Math.abs(right)));
    }
    if (order.length > 0) {
      note(Feature.FIRST_LEGION, legions, order[0]);
      note(Feature.LAST_LEGION, legions, order[legions - 1]);
    }
  }

  private static int side(int size, Cell cell) {
    return 3 * Math.floorDiv(cell.row() + size - 3, size - 2)
        + Math.floorDiv(cell.column() + size - 3, size - 2);
  }

  private void note(Feature feature, int first, int second) {
    int id = feature.first + first * BASE + second;
    if (!covered.get(id) && !found.contains(id)) {
      found.add(id);
      gain += feature.weight;
    }
  }
}

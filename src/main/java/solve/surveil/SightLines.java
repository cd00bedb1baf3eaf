package solve.surveil;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import solve.packed.PackedList;

/**
 * All sight lines of a corridor, found in one pass. A line's <em>key</em> is the place of its right
 * end or, down a column, that of its bottom end plus the number of cells. Lines are numbered in the
 * order of their keys. There may be millions, so each takes one bit.
 */
final class SightLines {
  static final int NONE = -1;

  private final Corridor corridor;
  private final byte[] cells;
  private final BitSet keys = new BitSet();
  private int across;
  private int down;
  private int firstWithoutGap = NONE;

  SightLines(Corridor corridor) {
    this(corridor, Integer.MAX_VALUE);
  }

  /** Finds the lines, but stops after the row where one direction has over {@code enough}. */
  SightLines(Corridor corridor, int enough) {
    this.corridor = corridor;
    cells = corridor.cells();
    int[] above = new int[corridor.size()];
    Arrays.fill(above, NONE);
    for (int row = 0; row < corridor.size() && Math.max(across, down) <= enough; row++) {
      scan(row, above);
    }
  }

  /** Adds the lines that end in a row. Updates {@code above}, each column's last occupied cell. */
  private void scan(int row, int[] above) {
    int left = NONE;
    for (int column = 0; column < above.length; column++) {
      int place = row * above.length + column;
      if (cells[place] != Corridor.EMPTY) {
        across += addIfSeen(left, place, place);
        down += addIfSeen(above[column], place, cells.length + place);
        left = place;
        above[column] = place;
      }
    }
  }

  private int addIfSeen(int before, int place, int key) {
    // Of all pairs of occupied cells, only a student and a teacher have this sum.
    if (before == NONE || cells[before] + cells[place] != Corridor.STUDENT + Corridor.TEACHER) {
      return 0;
    }
    keys.set(key);
    if (before + step(key) == place && (firstWithoutGap == NONE || key < firstWithoutGap)) {
      firstWithoutGap = key;
    }
    return 1;
  }

  /** Returns the number of lines along rows. */
  int across() {
    return across;
  }

  int count() {
    return across + down;
  }

  boolean endsAlongARow(int place) {
    return keys.get(place);
  }

  boolean endsDownAColumn(int place) {
    return keys.get(cells.length + place);
  }

  /** Returns the key of the first line whose teacher and student are adjacent, or NONE. */
  int firstWithoutGap() {
    return firstWithoutGap;
  }

  /** Returns the keys of the first {@code count} lines whose numbers pass {@code isChosen}. */
  int[] keys(IntPredicate isChosen, int count) {
    int[] chosen = new int[count];
    for (int line = 0, key = -1, taken = 0; taken < count; line++) {
      key = keys.nextSetBit(key + 1);
      if (isChosen.test(line)) {
        chosen[taken++] = key;
      }
    }
    return chosen;
  }

  /** Returns the index of the cell halfway along a line, which must have an empty cell. */
  int middle(int key) {
    int near = near(key);
    return near + (far(key) - near) / step(key) / 2 * step(key);
  }

  /** Returns the index of the cell where a line along a row meets one down a column. */
  int crossing(int acrossKey, int downKey) {
    return acrossKey - acrossKey % corridor.size() + downKey % corridor.size();
  }

  private int step(int key) {
    return key < cells.length ? 1 : corridor.size();
  }

  private int far(int key) {
    return key % cells.length;
  }

  private int near(int key) {
    int place = far(key) - step(key);
    while (cells[place] == Corridor.EMPTY) {
      place -= step(key);
    }
    return place;
  }

  SightLine get(int key) {
    Cell first = corridor.cell(near(key));
    Cell last = corridor.cell(far(key));
    return cells[far(key)] == Corridor.STUDENT
        ? new SightLine(first, last)
        : new SightLine(last, first);
  }

  List<SightLine> select(IntPredicate isChosen, int count) {
    return new PackedList<>(keys(isChosen, count)) {
      @Override
      protected SightLine unpack(int key) {
        return SightLines.this.get(key);
      }
    };
  }
}

package solve.input;

import java.util.BitSet;

/**
 * One row of a grid, as the list of its cells that are not the alphabet's first. Large grids are
 * mostly that cell, so only the reader pays for their area.
 */
public final class CellRow {
  static final int CODE_BITS = 4;

  /** {@code column << CODE_BITS | code} for the first {@code marked} entries, left to right. */
  final int[] marks;

  int marked;

  /** The cells read so far. */
  int filled;

  public CellRow(int length) {
    marks = new int[length];
  }

  /** The row that has the alphabet's second cell in these columns. */
  public static CellRow of(BitSet columns) {
    CellRow row = new CellRow(columns.cardinality());
    columns.stream().forEach(column -> row.marks[row.marked++] = column << CODE_BITS | 1);
    return row;
  }

  /** How many cells are listed. */
  public int count() {
    return marked;
  }

  public int column(int index) {
    return marks[index] >> CODE_BITS;
  }

  /** The listed cell's place in the {@link Alphabet}, from 1. */
  public int code(int index) {
    return marks[index] & ((1 << CODE_BITS) - 1);
  }

  void add(int code) {
    if (code != 0) {
      marks[marked++] = filled << CODE_BITS | code;
    }
    filled++;
  }
}

package solve.input;

import java.util.BitSet;

/**
 * One sparse row of a grid: the list of its cells whose code is not 0. Large grids are mostly code
 * 0, so only the reader pays for their area.
 */
public final class CellRow {
  static final int CODE_BITS = 4;

  /** The cells, as {@code column << CODE_BITS | code}, in the first {@code marked} entries. */
  final int[] marks;

  int marked;

  /** The number of cells read so far, including those of code 0. */
  int filled;

  public CellRow(int length) {
    marks = new int[length];
  }

  /** Returns the row that has code 1 in these columns, and code 0 elsewhere. */
  public static CellRow of(BitSet columns) {
    CellRow row = new CellRow(columns.cardinality());
    columns.stream().forEach(column -> row.marks[row.marked++] = column << CODE_BITS | 1);
    return row;
  }

  /** Returns the number of listed cells: those whose code is not 0. */
  public int count() {
    return marked;
  }

  public int column(int index) {
    return marks[index] >> CODE_BITS;
  }

  /** Returns the {@link Alphabet} code, 1 or more, of the listed cell at {@code index}. */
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

package solve.view;

/** The eight ways to turn and mirror a square grid. */
public enum Symmetry {
  UPRIGHT(false, false, false),
  MIRRORED(false, false, true),
  UPSIDE_DOWN(false, true, false),
  HALF_TURN(false, true, true),
  TRANSPOSED(true, false, false),
  RIGHT_TURN(true, false, true),
  LEFT_TURN(true, true, false),
  ANTI_TRANSPOSED(true, true, true);

  private final boolean swaps;
  private final boolean flipsRows;
  private final boolean flipsColumns;

  Symmetry(boolean swaps, boolean flipsRows, boolean flipsColumns) {
    this.swaps = swaps;
    this.flipsRows = flipsRows;
    this.flipsColumns = flipsColumns;
  }

  /** The row to which a cell goes. */
  public int row(int size, int row, int column) {
    int line = swaps ? column : row;
    return flipsRows ? size - 1 - line : line;
  }

  /** The column to which a cell goes. */
  public int column(int size, int row, int column) {
    int line = swaps ? row : column;
    return flipsColumns ? size - 1 - line : line;
  }
}

package solve.juggernaut;

/**
 * A place on the field.
 *
 * @param row from 0, top down
 * @param column from 0, left to right
 */
public record Cell(int row, int column) {
  /** Returns whether diagonal steps, which keep a cell's chessboard colour, reach the other. */
  public boolean reaches(Cell other) {
    return (row + column + other.row + other.column) % 2 == 0;
  }

  /**
   * Returns the fewest diagonal steps, a second each, to a cell that this one {@link #reaches}.
   *
   * <p>Turned by 45°, the grid's diagonal steps become unit steps along the axes, so the time is
   * the Manhattan distance between the turned cells.
   */
  public int secondsTo(Cell other) {
    int down = other.row - row;
    int right = other.column - column;
    return Math.abs((down + right) / 2) + Math.abs((down - right) / 2);
  }
}

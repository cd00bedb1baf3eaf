package solve.surveil.cases;

import java.util.Arrays;
import solve.surveil.Corridor;
import solve.surveil.Corridor.Content;

/** A mutable corridor. A cell outside it holds nothing, and a write there is ignored. */
final class Floor {
  private final Content[][] cells;

  Floor(int size, Content everywhere) {
    cells = new Content[size][size];
    for (Content[] row : cells) {
      Arrays.fill(row, everywhere);
    }
  }

  /** Copies a corridor less one row and one column. Pass its size for both to drop nothing. */
  Floor(Corridor corridor, int droppedRow, int droppedColumn) {
    this(corridor.size() - (droppedRow < corridor.size() ? 1 : 0), Content.EMPTY);
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < cells.length; column++) {
        cells[row][column] =
            corridor.at(
                row < droppedRow ? row : row + 1, column < droppedColumn ? column : column + 1);
      }
    }
  }

  Floor(Corridor corridor) {
    this(corridor, corridor.size(), corridor.size());
  }

  boolean holds(int row, int column, Content content) {
    return isInside(row, column) && cells[row][column] == content;
  }

  Floor put(int row, int column, Content content) {
    if (isInside(row, column)) {
      cells[row][column] = content;
    }
    return this;
  }

  Corridor corridor() {
    Corridor.Builder builder = new Corridor.Builder(cells.length);
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < cells.length; column++) {
        builder.set(row, column, cells[row][column]);
      }
    }
    return builder.build();
  }

  private boolean isInside(int row, int column) {
    return Math.min(row, column) >= 0 && Math.max(row, column) < cells.length;
  }
}

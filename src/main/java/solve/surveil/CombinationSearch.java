package solve.surveil;

/**
 * The brute-force search, which tries every choice of K empty cells. It shares no code with the
 * matching. It finds each sight line ("view") once, then counts the unblocked ones as obstacles
 * come and go, so a placement costs O(1).
 */
final class CombinationSearch {
  private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

  private final byte[] cells;
  private final int size;

  /** The number of the sight line through each cell, or 0: [0] along rows, [1] down columns. */
  private final int[][] viewThrough;

  private final int[] empties;
  private final int[] obstaclesIn;
  private int openViews;

  private CombinationSearch(Corridor corridor) {
    cells = corridor.cells();
    size = corridor.size();
    viewThrough = new int[2][cells.length];
    empties = new int[corridor.count(Corridor.Content.EMPTY)];
    int count = 0;
    for (int place = 0; place < cells.length; place++) {
      if (cells[place] == Corridor.EMPTY) {
        empties[count++] = place;
      } else if (cells[place] == Corridor.TEACHER) {
        for (int[] direction : DIRECTIONS) {
          look(place, direction[0], direction[1]);
        }
      }
    }
    obstaclesIn = new int[openViews + 1];
  }

  /** Returns whether C(empties, obstacles) ≤ {@code cap}, stopping early to avoid overflow. */
  static boolean hasAtMost(long cap, int empties, int obstacles) {
    int choices = Math.min(obstacles, empties - obstacles);
    long ways = 1;
    for (int chosen = 0; chosen < choices && ways <= cap; chosen++) {
      ways = ways * (empties - chosen) / (chosen + 1);
    }
    return ways <= cap;
  }

  static boolean canHide(Corridor corridor, int obstacles) {
    CombinationSearch search = new CombinationSearch(corridor);
    int leftEmpty = search.empties.length - obstacles;
    if (obstacles <= leftEmpty) {
      return search.choose(0, obstacles, +1);
    }
    // Choosing the few cells to leave empty gives the same placements in far fewer steps.
    for (int place : search.empties) {
      search.change(place, +1);
    }
    return leftEmpty >= 0 && search.choose(0, leftEmpty, -1);
  }

  private void look(int teacher, int down, int right) {
    int row = teacher / size + down;
    int column = teacher % size + right;
    while (isInside(row, column) && cells[row * size + column] == Corridor.EMPTY) {
      row += down;
      column += right;
    }
    if (isInside(row, column) && cells[row * size + column] == Corridor.STUDENT) {
      openViews++;
      int step = down * size + right;
      for (int place = teacher + step; place != row * size + column; place += step) {
        viewThrough[Math.abs(down)][place] = openViews;
      }
    }
  }

  private boolean isInside(int row, int column) {
    return (row | column) >= 0 && row < size && column < size;
  }

  /**
   * Returns whether adding (+1) or removing (-1) obstacles on some {@code count} empty cells, from
   * index {@code from} on, leaves no sight line open. The recursion is at most 15 deep, since C(30,
   * 15) is past the limit on placements.
   */
  private boolean choose(int from, int count, int change) {
    if (count == 0) {
      return openViews == 0;
    }
    for (int index = from; index + count <= empties.length; index++) {
      change(empties[index], change);
      if (choose(index + 1, count - 1, change)) {
        return true;
      }
      change(empties[index], -change);
    }
    return false;
  }

  private void change(int place, int change) {
    for (int[] views : viewThrough) {
      int view = views[place];
      if (view != 0) {
        openViews -= obstaclesIn[view] == 0 ? 1 : 0;
        obstaclesIn[view] += change;
        openViews += obstaclesIn[view] == 0 ? 1 : 0;
      }
    }
  }
}

package solve.view;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * Draws a square grid in text, with its rows and columns numbered. A large grid is cut down to the
 * rows and columns that hold a mark, and left out if even those are too many for a screen.
 */
public final class GridText {
  /** The most rows or columns that are drawn. */
  private static final int WIDEST = 12;

  private final int size;
  private final Style style;
  private final SortedSet<Integer> rows = new TreeSet<>();
  private final SortedSet<Integer> columns = new TreeSet<>();
  private final Map<Integer, String> marks = new HashMap<>();
  private final int width;

  public GridText(int size, Style style) {
    this.size = size;
    this.style = style;
    width = Math.max(2, Integer.toString(size - 1).length()) + 1;
    for (int index = 0; size <= WIDEST && index < size; index++) {
      rows.add(index);
      columns.add(index);
    }
  }

  /** Returns whether the grid is still small enough to draw. If not, further marks are ignored. */
  public boolean fits() {
    return rows.size() <= WIDEST && columns.size() <= WIDEST;
  }

  /** Puts a mark of up to two characters on a cell, in place of any other. */
  public void mark(int row, int column, String text, UnaryOperator<String> colour) {
    if (fits()) {
      rows.add(row);
      columns.add(column);
      marks.put(
          row * size + column, " ".repeat(Math.max(1, width - text.length())) + colour.apply(text));
    }
  }

  /** Returns the grid under its {@code key} to the marks, or a notice if it is too large. */
  public String draw(String key) {
    if (!fits()) {
      return "The grid is too large to show here; --svg draws it.\n";
    }
    StringBuilder text = new StringBuilder(key);
    text.append(size > WIDEST ? "; empty rows and columns are left out:\n" : ":\n");
    StringBuilder header = new StringBuilder(" ".repeat(width + 1));
    columns.forEach(column -> header.append(Words.padLeft(column.toString(), width)));
    text.append(style.faint(header.toString())).append('\n');
    String empty = " ".repeat(width - 1) + style.faint(".");
    for (int row : rows) {
      text.append(style.faint(Words.padLeft(Integer.toString(row), width + 1)));
      columns.forEach(column -> text.append(marks.getOrDefault(row * size + column, empty)));
      text.append('\n');
    }
    return text.toString();
  }
}

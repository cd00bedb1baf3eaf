package solve.juggernaut;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/** Fields for tests, and the literal game on them. */
public final class Fields {
  private record State(int row, int column, int destroyed, int seconds) {}

  private Fields() {}

  /** Draws cells until there are enough different ones. The first is the start. */
  public static Field drawn(int size, int legions, Supplier<Cell> draw) {
    Set<Cell> cells = new LinkedHashSet<>();
    while (cells.size() <= legions) {
      cells.add(draw.get());
    }
    List<Cell> all = new ArrayList<>(cells);
    return Field.of(size, all.get(0), all.subList(1, all.size()));
  }

  /** The cell, or its neighbour if that is needed to stay on the colour of (0, 0). */
  public static Cell onColour(int row, int column) {
    return new Cell(row, (row + column) % 2 == 0 ? column : Math.abs(column - 1));
  }

  public static Field scattered(int size, int legions, Random random) {
    return drawn(size, legions, () -> onColour(random.nextInt(size), random.nextInt(size)));
  }

  /** Small, and now and then with a legion on the other colour. */
  public static Field small(Random random) {
    int size = 1 + random.nextInt(8);
    int legions = random.nextInt(Math.min(7, (size * size + 1) / 2));
    return random.nextInt(4) > 0
        ? scattered(size, legions, random)
        : drawn(size, legions, () -> new Cell(random.nextInt(size), random.nextInt(size)));
  }

  public static String text(Field field) {
    int size = field.size();
    StringBuilder cells = new StringBuilder(("0 ".repeat(size - 1) + "0\n").repeat(size));
    field.legions().forEach(cell -> cells.setCharAt(2 * (cell.row() * size + cell.column()), '1'));
    cells.setCharAt(2 * (field.start().row() * size + field.start().column()), '2');
    return size + "\n" + cells;
  }

  /** Walks the cells second by second, breadth first. Returns -1 if some legion survives. */
  public static int walk(Field field) {
    Queue<State> queue =
        new ArrayDeque<>(List.of(new State(field.start().row(), field.start().column(), 0, 0)));
    Set<List<Integer>> seen = new HashSet<>();
    for (State at = queue.poll(); at != null; at = queue.poll()) {
      if (at.destroyed == (1 << field.legions().size()) - 1) {
        return at.seconds;
      }
      for (int step = 0; step < 4; step++) {
        int row = at.row + step / 2 * 2 - 1;
        int column = at.column + step % 2 * 2 - 1;
        int legion = field.legions().indexOf(new Cell(row, column));
        int destroyed = legion < 0 ? at.destroyed : at.destroyed | 1 << legion;
        boolean inside = Math.min(row, column) >= 0 && Math.max(row, column) < field.size();
        if (inside && seen.add(List.of(row, column, destroyed))) {
          queue.add(new State(row, column, destroyed, at.seconds + 1));
        }
      }
    }
    return -1;
  }
}

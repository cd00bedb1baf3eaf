package solve.surveil;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;

/** Corridors as letters, and the literal game on them. */
public final class Corridors {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  private Corridors() {}

  /** Mostly with no teacher beside a student, since that answer is the easy one. */
  public static char[][] random(int size, Random random) {
    char[][] cells = new char[size][size];
    Arrays.stream(cells).forEach(row -> Arrays.fill(row, 'X'));
    boolean apart = random.nextInt(8) > 0;
    for (int tries = random.nextInt(size * size + 1); tries > 0; tries--) {
      int row = random.nextInt(size);
      int column = random.nextInt(size);
      char who = "SSSTTTO".charAt(random.nextInt(7));
      boolean beside = false;
      for (int[] step : DIRECTIONS) {
        beside |= who + at(cells, row + step[0], column + step[1]) == 'S' + 'T';
      }
      if (!apart || !beside) {
        cells[row][column] = who;
      }
    }
    return cells;
  }

  public static char[][] parse(String text) {
    return text.lines()
        .skip(1)
        .map(line -> line.replace(" ", "").toCharArray())
        .toArray(char[][]::new);
  }

  public static Corridor corridor(char[][] cells) {
    return Corridor.of(Arrays.stream(cells).map(String::new).toArray(String[]::new));
  }

  public static String text(char[][] cells) {
    return Arrays.stream(cells)
        .map(row -> String.join(" ", new String(row).split("")) + "\n")
        .collect(Collectors.joining("", cells.length + "\n", ""));
  }

  public static char at(char[][] cells, int row, int column) {
    return Math.min(row, column) < 0 || Math.max(row, column) >= cells.length
        ? 'O'
        : cells[row][column];
  }

  /** Has every teacher look every way, up to the first obstacle or wall. */
  public static boolean anyoneSeen(char[][] cells) {
    for (int place = 0; place < cells.length * cells.length; place++) {
      int row = place / cells.length;
      int column = place % cells.length;
      for (int[] step : cells[row][column] == 'T' ? DIRECTIONS : new int[0][]) {
        for (int far = 1; at(cells, row + far * step[0], column + far * step[1]) != 'O'; far++) {
          if (at(cells, row + far * step[0], column + far * step[1]) == 'S') {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Tries every placement on the cells from number {@code from} on. */
  public static boolean canHide(char[][] cells, int obstacles, int from) {
    if (obstacles == 0) {
      return !anyoneSeen(cells);
    }
    boolean hidden = false;
    for (int place = from; place < cells.length * cells.length && !hidden; place++) {
      char[] row = cells[place / cells.length];
      if (row[place % cells.length] == 'X') {
        row[place % cells.length] = 'O';
        hidden = canHide(cells, obstacles - 1, place + 1);
        row[place % cells.length] = 'X';
      }
    }
    return hidden;
  }
}

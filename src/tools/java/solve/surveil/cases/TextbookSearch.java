package solve.surveil.cases;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import solve.surveil.Corridor;
import solve.surveil.Corridors;
import solve.surveil.io.CorridorFormat;

/** A search of every placement, as students write it. Each field is a way to make it wrong. */
final class TextbookSearch {
  static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  /** A cell of the input. */
  record Spot(char[][] cells, int row, int column) {
    int n() {
      return cells.length;
    }

    int place() {
      return row * n() + column;
    }

    char who() {
      return Corridors.at(cells, row, column);
    }

    Spot step(int direction, int far) {
      return new Spot(
          cells, row + far * DIRECTIONS[direction][0], column + far * DIRECTIONS[direction][1]);
    }

    /** Its number among its kind in reading order, from 0. */
    long rank() {
      return IntStream.range(0, place()).filter(at -> cells[at / n()][at % n()] == who()).count();
    }

    boolean isNear(char other, int far) {
      return IntStream.range(0, 4 * far).anyMatch(at -> step(at % 4, 1 + at / 4).who() == other);
    }
  }

  record Look(Spot teacher, int direction, int far, Spot student) {}

  /** Three of the free places, by their indices. */
  record Triple(int n, int[] free, int a, int b, int c) {}

  Predicate<Spot> unread = spot -> false;
  Predicate<Spot> barred = spot -> false;
  Predicate<Look> overlooked = look -> false;
  Predicate<Triple> skipped = triple -> false;
  int leakyDirection = -1;
  int wrappingDirection = -1;
  char alsoFree = 'X';
  int obstacles = 3;

  boolean canHide(Corridor corridor) {
    char[][] input = Corridors.parse(CorridorFormat.write(corridor));
    int n = input.length;
    Spot[] spots =
        IntStream.range(0, n * n)
            .mapToObj(at -> new Spot(input, at / n, at % n))
            .toArray(Spot[]::new);
    int[] free =
        IntStream.range(0, n * n)
            .filter(at -> spots[at].who() == 'X' || spots[at].who() == alsoFree)
            .filter(at -> !barred.test(spots[at]))
            .toArray();
    long[] looks =
        IntStream.range(0, n * n)
            .filter(at -> spots[at].who() == 'T' && !unread.test(spots[at]))
            .boxed()
            .flatMapToLong(at -> looks(spots[at]))
            .toArray();
    return place(n, free, looks, new int[obstacles], 0, 0);
  }

  /** For each student in line with the teacher, the places where an obstacle would hide him. */
  private LongStream looks(Spot teacher) {
    LongStream.Builder looks = LongStream.builder();
    int n = teacher.n();
    for (int direction = 0; direction < DIRECTIONS.length; direction++) {
      long passed = 1L << teacher.place();
      for (int far = 1; far < n; far++) {
        Spot at = teacher.step(direction, far);
        if (direction == wrappingDirection) {
          int place = Math.floorMod(at.place(), n * n);
          at = new Spot(at.cells(), place / n, place % n);
        }
        if (at.who() == 'O') {
          break;
        }
        passed |= direction == leakyDirection ? 0 : 1L << at.place();
        if (at.who() == 'S'
            && !unread.test(at)
            && !overlooked.test(new Look(teacher, direction, far, at))) {
          looks.add(passed);
        }
      }
    }
    return looks.build();
  }

  private boolean place(int n, int[] free, long[] looks, int[] chosen, int count, long blocked) {
    if (count == obstacles) {
      for (long look : looks) {
        if ((look & blocked) == 0) {
          return false;
        }
      }
      return count != 3 || !skipped.test(new Triple(n, free, chosen[0], chosen[1], chosen[2]));
    }
    for (int next = count == 0 ? 0 : chosen[count - 1] + 1; next < free.length; next++) {
      chosen[count] = next;
      if (place(n, free, looks, chosen, count + 1, blocked | (1L << free[next]))) {
        return true;
      }
    }
    return false;
  }
}

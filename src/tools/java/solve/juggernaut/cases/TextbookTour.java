package solve.juggernaut.cases;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;

/** A search of every order, as students write it. Each field is a way to make it wrong. */
final class TextbookTour {
  /**
   * A move between legions, numbered in reading order; the start is -1.
   *
   * @param direction a cell of the 3×3 square round him, in reading order
   * @param nearer how many legions that are left lie nearer
   */
  record Leg(int step, int from, int to, int seconds, int direction, int nearer) {}

  BiPredicate<Integer, Cell> unread = (index, cell) -> false;

  /** Takes a legion's number, and its row and column less the start's. */
  BiPredicate<Integer, Integer> lost = (index, gap) -> gap % 2 != 0;

  Predicate<Leg> barred = leg -> false;

  /** An order is skipped if this holds for all its legs. */
  Predicate<Leg> skipped = leg -> false;

  boolean returns;
  int infinity = Integer.MAX_VALUE;

  private Cell start;
  private Cell[] legions;
  private int best;

  /** The seconds, up to a bound, or -1 if a legion is out of reach. */
  int answer(Field field, int bound) {
    List<Cell> all = List.copyOf(field.legions());
    start = field.start();
    legions =
        IntStream.range(0, all.size())
            .filter(index -> !unread.test(index, all.get(index)))
            .mapToObj(all::get)
            .toArray(Cell[]::new);
    for (int index = 0; index < legions.length; index++) {
      Cell cell = legions[index];
      if (lost.test(index, cell.row() + cell.column() - start.row() - start.column())) {
        return -1;
      }
    }
    best = Math.min(bound, infinity);
    extend(-1, 0, 0, legions.length > 0);
    return best;
  }

  private void extend(int at, int done, int elapsed, boolean skipping) {
    Cell here = at < 0 ? start : legions[at];
    int step = Integer.bitCount(done);
    if (step == legions.length && !skipping) {
      best = Math.min(best, elapsed + (returns ? time(here, start) : 0));
    }
    int[] times = new int[legions.length];
    for (int to = 0; to < legions.length; to++) {
      times[to] = (done >> to & 1) == 0 ? time(here, legions[to]) : 0;
      if (elapsed + times[to] >= best) {
        return;
      }
    }
    for (int to = 0; to < legions.length; to++) {
      if (times[to] > 0) {
        int direction =
            4
                + 3 * Integer.signum(legions[to].row() - here.row())
                + Integer.signum(legions[to].column() - here.column());
        Leg leg = new Leg(step, at, to, times[to], direction, nearer(times, times[to]));
        if (!barred.test(leg)) {
          extend(to, done | (1 << to), elapsed + times[to], skipping && skipped.test(leg));
        }
      }
    }
  }

  private static int nearer(int[] times, int than) {
    int count = 0;
    for (int time : times) {
      count += time > 0 && time < than ? 1 : 0;
    }
    return count;
  }

  private static int time(Cell a, Cell b) {
    return Math.max(Math.abs(a.row() - b.row()), Math.abs(a.column() - b.column()));
  }
}

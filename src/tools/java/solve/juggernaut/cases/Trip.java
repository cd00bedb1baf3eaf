package solve.juggernaut.cases;

import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;

/** A field as programs see it: stop 0 is the start, and the legions follow in reading order. */
final class Trip {
  static final int NEVER = 1_000_000;

  final Field field;
  final Cell[] cells;
  final int stops;

  /** The set of all stops. */
  final int all;

  final int[][] seconds;

  /** The right answer, or -1 if a legion is out of reach. */
  final int best;

  private final short[] rest;

  Trip(Field field) {
    this(field, Cell::secondsTo);
  }

  Trip(Field field, ToIntBiFunction<Cell, Cell> distance) {
    this.field = field;
    cells = Stream.concat(Stream.of(field.start()), field.legions().stream()).toArray(Cell[]::new);
    stops = cells.length;
    all = (1 << stops) - 1;
    seconds = new int[stops][stops];
    for (int pair = 0; pair < stops * stops; pair++) {
      seconds[pair / stops][pair % stops] =
          distance.applyAsInt(cells[pair / stops], cells[pair % stops]);
    }
    rest = new short[(all / 2 + 1) * stops];
    for (int done = all - 2; done > 0; done -= 2) {
      for (int here = done; here != 0; here &= here - 1) {
        int at = Integer.numberOfTrailingZeros(here);
        int least = Short.MAX_VALUE;
        for (int left = all ^ done; left != 0; left &= left - 1) {
          int to = Integer.numberOfTrailingZeros(left);
          least = Math.min(least, seconds[at][to] + rest(done | (1 << to), to));
        }
        rest[(done >> 1) * stops + at] = (short) least;
      }
    }
    best = field.outOfReach().isEmpty() ? rest(1, 0) : -1;
  }

  /** The least time from a stop through all that are not done. */
  int rest(int done, int at) {
    return rest[(done >> 1) * stops + at];
  }

  int length(int[] order) {
    int length = 0;
    for (int step = 1; step < order.length; step++) {
      length += seconds[order[step - 1]][order[step]];
    }
    return length;
  }
}

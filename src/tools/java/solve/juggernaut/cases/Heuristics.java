package solve.juggernaut.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Ways to build a route that is often, but not always, the quickest. */
final class Heuristics {
  /** Which of two equally good legions is taken. */
  enum Tie {
    FIRST_READ,
    LAST_READ,
    LEFTMOST,
    RIGHTMOST,
    NEAR_THE_START,
    FAR_FROM_THE_START;

    int rank(Trip trip, int stop) {
      return switch (this) {
        case FIRST_READ -> stop;
        case LAST_READ -> -stop;
        case LEFTMOST -> trip.cells[stop].column();
        case RIGHTMOST -> -trip.cells[stop].column();
        case NEAR_THE_START -> trip.seconds[0][stop];
        case FAR_FROM_THE_START -> -trip.seconds[0][stop];
      };
    }
  }

  enum Insertion {
    IN_ORDER,
    NEAREST,
    FARTHEST,
    CHEAPEST
  }

  private Heuristics() {}

  /** Goes to the given stops, and from there always to the nearest. */
  static int[] nearestFirst(Trip trip, Tie tie, int... first) {
    int[] order = new int[trip.stops];
    int done = 1;
    for (int step = 1; step < trip.stops; step++) {
      int[] from = trip.seconds[order[step - 1]];
      order[step] = step <= first.length ? first[step - 1] : least(trip, done, tie, to -> from[to]);
      done |= 1 << order[step];
    }
    return order;
  }

  /** The best of nearest-first and a local search, over every choice of the first few stops. */
  static int everyStart(Trip trip, Tie tie, LocalSearch search, int free, int... first) {
    if (first.length == Math.min(free, trip.stops - 1)) {
      return search.improve(trip, nearestFirst(trip, tie, first));
    }
    int best = Trip.NEVER;
    for (int stop = 1; stop < trip.stops && best > trip.best; stop++) {
      int next = stop;
      if (Arrays.stream(first).noneMatch(taken -> taken == next)) {
        int[] longer = Arrays.copyOf(first, first.length + 1);
        longer[first.length] = next;
        best = Math.min(best, everyStart(trip, tie, search, free, longer));
      }
    }
    return best;
  }

  static int[] insert(Trip trip, Insertion rule, Tie tie) {
    List<Integer> route = new ArrayList<>(List.of(0));
    for (int done = 1; done != trip.all; ) {
      int stop = least(trip, done, tie, next -> urgency(trip, rule, route, next));
      route.add(cheapestPlace(trip, route, stop), stop);
      done |= 1 << stop;
    }
    return route.stream().mapToInt(stop -> stop).toArray();
  }

  private static int urgency(Trip trip, Insertion rule, List<Integer> route, int stop) {
    int gap = route.stream().mapToInt(at -> trip.seconds[at][stop]).min().orElseThrow();
    return switch (rule) {
      case IN_ORDER -> 0;
      case NEAREST -> gap;
      case FARTHEST -> -gap;
      case CHEAPEST -> detour(trip, route, stop, cheapestPlace(trip, route, stop));
    };
  }

  private static int cheapestPlace(Trip trip, List<Integer> route, int stop) {
    return IntStream.rangeClosed(1, route.size())
        .boxed()
        .min(Comparator.comparingInt(place -> detour(trip, route, stop, place)))
        .orElseThrow();
  }

  private static int detour(Trip trip, List<Integer> route, int stop, int place) {
    int[] from = trip.seconds[route.get(place - 1)];
    return place == route.size()
        ? from[stop]
        : from[stop] + trip.seconds[stop][route.get(place)] - from[route.get(place)];
  }

  private static int least(Trip trip, int done, Tie tie, IntUnaryOperator cost) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int left = trip.all ^ done; left != 0; left &= left - 1) {
      int stop = Integer.numberOfTrailingZeros(left);
      int key = 1_000 * cost.applyAsInt(stop) + tie.rank(trip, stop);
      if (key < least) {
        least = key;
        best = stop;
      }
    }
    return best;
  }

  /** Keeps the quickest few routes of each length; if it merges, one for each set and last stop. */
  static int beam(Trip trip, int width, boolean merges) {
    // A route is its time, its set in 12 bits and its last stop in 4, so that it sorts by time.
    int[] routes = {1 << 4};
    boolean[] seen = new boolean[(trip.all + 1) << 4];
    for (int step = 1; step < trip.stops; step++) {
      int[] longer = new int[routes.length * (trip.stops - step)];
      int count = 0;
      for (int route : routes) {
        for (int left = trip.all & ~(route >> 4); left != 0; left &= left - 1) {
          int to = Integer.numberOfTrailingZeros(left);
          longer[count++] = (route & ~15) + (trip.seconds[route & 15][to] << 16) + (16 << to) + to;
        }
      }
      Arrays.sort(longer);
      count = 0;
      for (int index = 0; index < longer.length && count < width; index++) {
        if (!seen[longer[index] & 0xffff]) {
          seen[longer[index] & 0xffff] = merges;
          longer[count++] = longer[index];
        }
      }
      routes = Arrays.copyOf(longer, count);
    }
    return routes[0] >> 16;
  }

  /** Whether a quickest route goes on only to one of the nearest few, after some free steps. */
  static boolean nearestSuffice(Trip trip, int few, int free, int done, int at) {
    int[] from = trip.seconds[at];
    return done == trip.all
        || left(trip, done)
            .filter(to -> from[to] + trip.rest(done | (1 << to), to) == trip.rest(done, at))
            .filter(
                to -> free > 0 || left(trip, done).filter(o -> from[o] < from[to]).count() < few)
            .anyMatch(to -> nearestSuffice(trip, few, free - 1, done | (1 << to), to));
  }

  static IntStream left(Trip trip, int done) {
    return IntStream.range(1, trip.stops).filter(stop -> (done >> stop & 1) == 0);
  }
}

package solve.juggernaut.cases;

import java.util.Random;

/** Improves an order until no move shortens it. The start stays first, and the end is free. */
enum LocalSearch {
  NONE,
  SWAP,
  TWO_OPT,
  /** Takes the best reversal each time, where the others take the first move that gains. */
  STEEPEST_TWO_OPT,
  /** Moves a run of up to three stops. */
  OR_OPT,
  TWO_OPT_AND_OR_OPT,
  /** Swaps, reversals, and runs that are moved either way round. */
  EVERY_MOVE;

  /** Changes the order, and returns its length. */
  int improve(Trip trip, int[] order) {
    boolean gained = true;
    while (gained) {
      gained =
          switch (this) {
            case NONE -> false;
            case SWAP -> swap(trip, order);
            case TWO_OPT -> twoOpt(trip, order);
            case STEEPEST_TWO_OPT -> steepestTwoOpt(trip, order);
            case OR_OPT -> orOpt(trip, order, false);
            case TWO_OPT_AND_OR_OPT -> twoOpt(trip, order) || orOpt(trip, order, false);
            case EVERY_MOVE -> twoOpt(trip, order) || orOpt(trip, order, true) || swap(trip, order);
          };
    }
    return trip.length(order);
  }

  int fromRandomOrder(Trip trip, Random random) {
    int[] order = new int[trip.stops];
    for (int stop = 1; stop < trip.stops; stop++) {
      int place = 1 + random.nextInt(stop);
      order[stop] = order[place];
      order[place] = stop;
    }
    return improve(trip, order);
  }

  /** The time between two places of the order. Past its end there is nothing to pay. */
  private static int leg(Trip trip, int[] order, int from, int to) {
    return to == order.length ? 0 : trip.seconds[order[from]][order[to]];
  }

  private static int reversalGain(Trip trip, int[] order, int first, int last) {
    return leg(trip, order, first - 1, first)
        + leg(trip, order, last, last + 1)
        - leg(trip, order, first - 1, last)
        - leg(trip, order, first, last + 1);
  }

  private static boolean twoOpt(Trip trip, int[] order) {
    boolean gained = false;
    for (int first = 1; first < order.length; first++) {
      for (int last = first + 1; last < order.length; last++) {
        if (reversalGain(trip, order, first, last) > 0) {
          reverse(order, first, last);
          gained = true;
        }
      }
    }
    return gained;
  }

  private static boolean steepestTwoOpt(Trip trip, int[] order) {
    int most = 0;
    int from = 0;
    int to = 0;
    for (int first = 1; first < order.length; first++) {
      for (int last = first + 1; last < order.length; last++) {
        int gain = reversalGain(trip, order, first, last);
        if (gain > most) {
          most = gain;
          from = first;
          to = last;
        }
      }
    }
    reverse(order, from, to);
    return most > 0;
  }

  private static boolean swap(Trip trip, int[] order) {
    int length = trip.length(order);
    for (int first = 1; first < order.length; first++) {
      for (int last = first + 1; last < order.length; last++) {
        exchange(order, first, last);
        if (trip.length(order) < length) {
          return true;
        }
        exchange(order, first, last);
      }
    }
    return false;
  }

  /** To move a run is to exchange it with the run before or after it. */
  private static boolean orOpt(Trip trip, int[] order, boolean turns) {
    for (int first = 1; first < order.length; first++) {
      for (int second = first + 1; second < order.length; second++) {
        for (int end = second + 1; end <= order.length; end++) {
          if (Math.min(second - first, end - second) <= 3
              && exchangeRuns(trip, order, first, second, end, turns)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static boolean exchangeRuns(
      Trip trip, int[] order, int first, int second, int end, boolean turns) {
    int cut =
        leg(trip, order, first - 1, first)
            + leg(trip, order, second - 1, second)
            + leg(trip, order, end - 1, end);
    for (int turned = 0; turned < (turns ? 3 : 1); turned++) {
      int head = turned == 1 ? second - 1 : first;
      int otherHead = turned == 2 ? end - 1 : second;
      int joined =
          leg(trip, order, first - 1, otherHead)
              + leg(trip, order, second + end - 1 - otherHead, head)
              + leg(trip, order, first + second - 1 - head, end);
      if (joined < cut) {
        reverse(order, head, second - 1);
        reverse(order, otherHead, end - 1);
        reverse(order, first, end - 1);
        return true;
      }
    }
    return false;
  }

  private static void reverse(int[] order, int first, int last) {
    for (int step = 0; first + step < last - step; step++) {
      exchange(order, first + step, last - step);
    }
  }

  private static void exchange(int[] order, int one, int other) {
    int stop = order[one];
    order[one] = order[other];
    order[other] = stop;
  }
}

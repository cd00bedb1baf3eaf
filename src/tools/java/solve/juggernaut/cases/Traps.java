package solve.juggernaut.cases;

import static solve.juggernaut.io.FieldFormat.JUDGE_MAX_LEGIONS;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.juggernaut.cases.Heuristics.Tie;

/** Anneals fields of ten legions toward those on which a heuristic must work hardest. */
enum Traps {
  TWO_OPT,
  EVERY_MOVE,
  EVERY_START,
  OR_OPT,
  BEAM,
  STEEPEST,
  BOTH_OPTS,
  NEAREST_FEW;

  private static final int STEPS = 6_000;
  private static final int STARTS = 1_000;

  /** A share of random starts is known well enough after this many of them succeed. */
  private static final int HITS = 12;

  /** How many times more starts a fine measure takes. */
  private static final int FINE = 4;

  Field make(int size) {
    Random random = new Random(size);
    Field field = FieldShape.MAXIMUM.make(size, random);
    Field best = field;
    double effort = 0;
    double most = 0;
    for (int step = 0; step < STEPS && most < 2 * STARTS; step++) {
      // The first steps look for a good place to begin.
      Field next = step < STEPS / 8 ? FieldShape.MAXIMUM.make(size, random) : moved(field, random);
      double needed = effort * Math.pow(random.nextDouble(), 0.2 * (STEPS - step) / STEPS);
      double found = next.legions().size() < JUDGE_MAX_LEGIONS ? 0 : effort(new Trip(next), needed);
      if (found >= needed) {
        field = next;
        effort = found;
      }
      if (found > most) {
        best = next;
        most = found;
      }
    }
    System.out.printf("%s at size %d: effort %.0f%n", this, size, most);
    return best;
  }

  /** Steepest 2-opt is the hardest search to mislead, so some traps get a finer, longer climb. */
  static Field sharpened(Field trap) {
    Random random = new Random(trap.size());
    Field field = trap;
    double effort = 0;
    for (int step = 0; step < STEPS / 2; step++) {
      Field next = step == 0 ? field : moved(field, random);
      double found = startsPerHit(new Trip(next), LocalSearch.STEEPEST_TWO_OPT, effort, FINE);
      if (found >= effort) {
        field = next;
        effort = found;
      }
    }
    System.out.printf("sharpened at size %d: effort %.0f%n", trap.size(), effort);
    return field;
  }

  /** How many random starts steepest 2-opt needs for each that ends on a quickest route. */
  static double steepestEffort(Field field) {
    return startsPerHit(new Trip(field), LocalSearch.STEEPEST_TWO_OPT, 0, FINE);
  }

  /** It may give up, with a smaller figure, once it cannot reach what is needed. */
  private double effort(Trip trip, double needed) {
    return switch (this) {
      case TWO_OPT -> startsPerHit(trip, LocalSearch.TWO_OPT, needed);
      case STEEPEST -> startsPerHit(trip, LocalSearch.STEEPEST_TWO_OPT, needed);
      case OR_OPT -> startsPerHit(trip, LocalSearch.OR_OPT, needed);
      case BOTH_OPTS -> startsPerHit(trip, LocalSearch.TWO_OPT_AND_OR_OPT, needed);
      case EVERY_MOVE -> startsPerHit(trip, LocalSearch.EVERY_MOVE, needed);
      case EVERY_START -> greedyStartsMissed(trip);
      case BEAM -> beamWidth(trip);
      case NEAREST_FEW -> nearestNeeded(trip, 1) * nearestNeeded(trip, 2) * nearestNeeded(trip, 3);
    };
  }

  private static double startsPerHit(Trip trip, LocalSearch search, double needed) {
    return startsPerHit(trip, search, needed, 1);
  }

  /** Every fourth start takes steepest 2-opt, so that no one order of moves is all that fails. */
  private static double startsPerHit(Trip trip, LocalSearch search, double needed, int care) {
    Random random = new Random(care - 1);
    int starts = 0;
    int hits = 0;
    while (starts < care * STARTS
        && hits < care * HITS
        && (hits < 3 || 2 * starts > needed * (hits - 2))) {
      starts++;
      LocalSearch next = starts % 4 == 0 ? LocalSearch.STEEPEST_TWO_OPT : search;
      hits += next.fromRandomOrder(trip, random) == trip.best ? 1 : 0;
    }
    return starts / Math.max(hits, 0.5);
  }

  /** Each search that fails from the greedy starts adds half. Random starts lead the way. */
  private static double greedyStartsMissed(Trip trip) {
    double effort = Math.sqrt(startsPerHit(trip, LocalSearch.STEEPEST_TWO_OPT, 0));
    for (LocalSearch search : LocalSearch.values()) {
      for (int free = 0; free <= 1; free++) {
        effort *= Heuristics.everyStart(trip, Tie.FIRST_READ, search, free) > trip.best ? 1.5 : 1;
      }
    }
    return effort;
  }

  private static double beamWidth(Trip trip) {
    int width = 1;
    while (Heuristics.beam(trip, width, true) > trip.best) {
      width += 1 + width / 2;
    }
    return width;
  }

  private static int nearestNeeded(Trip trip, int free) {
    int few = 1;
    while (!Heuristics.nearestSuffice(trip, few, free, 1, 0)) {
      few++;
    }
    return few;
  }

  /** Moves one cell, near or far, on its own colour. */
  private static Field moved(Field field, Random random) {
    int size = field.size();
    while (true) {
      List<Cell> cells = new ArrayList<>(field.legions());
      cells.add(0, field.start());
      int index = random.nextInt(cells.size());
      int reach = Math.max(1, size >> random.nextInt(1, 7));
      int along = random.nextInt(-reach, reach + 1);
      int across = random.nextInt(-reach, reach + 1);
      int row = cells.get(index).row() + along + across;
      int column = cells.get(index).column() + along - across;
      cells.set(index, new Cell(row, column));
      if (Math.min(row, column) >= 0
          && Math.max(row, column) < size
          && Set.copyOf(cells).size() == cells.size()) {
        return Field.of(size, cells.get(0), cells.subList(1, cells.size()));
      }
    }
  }
}

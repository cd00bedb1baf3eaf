package solve.juggernaut.cases;

import static solve.juggernaut.io.FieldFormat.JUDGE_MAX_LEGIONS;
import static solve.juggernaut.io.FieldFormat.JUDGE_MAX_SIZE;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.judge.cases.Mistakes;
import solve.judge.cases.SuiteFile;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.juggernaut.io.FieldFormat;
import solve.view.Symmetry;
import solve.view.Words;

/** Chooses the fields on which solve judge scores a solution, and stores them. */
public final class FieldSuite {
  /** The longest route that a long local search found, from the first of these cells. */
  private static final int[] LONGEST = {
    48, 0, 49, 23, 99, 99, 99, 57, 99, 1, 51, 99, 63, 57, 32, 54, 1, 99, 0, 54, 0, 0
  };

  /** The route must pass over all the nearer legions of a row, to begin at its end. */
  private static final int[] FAR_FIRST = {
    40, 46, 0, 2, 0, 14, 0, 24, 0, 34, 0, 44, 0, 54, 0, 64, 0, 74, 0, 84, 0, 98
  };

  /** The same for a column, after one legion near the start. */
  private static final int[] FAR_SECOND = {
    53, 57, 53, 59, 97, 99, 85, 99, 75, 99, 65, 99, 55, 99, 45, 99, 35, 99, 25, 99, 1, 99
  };

  private static final List<Symmetry> TURNS =
      List.of(Symmetry.UPRIGHT, Symmetry.RIGHT_TURN, Symmetry.HALF_TURN, Symmetry.LEFT_TURN);

  /** Larger counts come more often, as they have more legions to put first and last. */
  private static final int[] COUNTS = {2, 3, 4, 5, 6, 7, 8, 9, 1, 3, 5, 7, 9, 4, 6, 8, 2, 9, 7};

  /** Leaves ten sizes, one for each row of the square. */
  private static final int ORDERS_FROM = 60;

  private static final int DRAWS = 600;
  private static final int SHARPENED = 7;

  private final Map<String, Field> cases = new LinkedHashMap<>();
  private final FieldCover cover = new FieldCover();
  private int routes;

  private FieldSuite() {}

  public static void main(String[] args) throws IOException {
    FieldSuite suite = covering();
    Mistakes<Trip> mistakes = WrongTours.catalogue();
    int number = 0;
    for (Trip trip : mistakes.choose(suite.trips(), pool())) {
      suite.add(name("misleading", trip.field.size()) + "-" + ++number, trip.field);
    }
    System.out.println(mistakes.size() + " programs lack " + mistakes.lacking(suite.trips()));
    Map<String, String> texts = new LinkedHashMap<>();
    suite.cases.entrySet().stream()
        .sorted(Comparator.comparingInt(next -> next.getValue().size()))
        .forEach(next -> texts.put(next.getKey(), FieldFormat.write(next.getValue())));
    SuiteFile.write("juggernaut", texts);
  }

  private List<Trip> trips() {
    return cases.values().stream().map(Trip::new).toList();
  }

  /** Fields of every shape, small ones first. */
  private static Stream<Trip> pool() {
    Random random = new Random(1);
    return IntStream.range(0, DRAWS)
        .mapToObj(draw -> 4 + draw * 20 / DRAWS)
        .flatMap(
            size ->
                Stream.of(FieldShape.values())
                    .map(shape -> shape.make(Math.max(size, shape.leastSize()), random)))
        .distinct()
        .map(Trip::new);
  }

  /** Every size has a case. The traps come first, so that the cover fills only their gaps. */
  private static FieldSuite covering() {
    FieldSuite suite = new FieldSuite();
    int[] sizes = IntStream.range(0, JUDGE_MAX_SIZE).filter(FieldSuite::hasTrap).toArray();
    List<Field> traps =
        IntStream.range(0, sizes.length)
            .parallel()
            .mapToObj(index -> trap(index).make(sizes[index]))
            .toList();
    Map<Field, Field> sharpened =
        traps.stream()
            .sorted(Comparator.comparingDouble(Traps::steepestEffort).reversed())
            .limit(SHARPENED)
            .toList()
            .parallelStream()
            .collect(Collectors.toMap(field -> field, Traps::sharpened));
    for (int index = 0; index < sizes.length; index++) {
      Field field = sharpened.getOrDefault(traps.get(index), traps.get(index));
      Traps kind = sharpened.containsValue(field) ? Traps.STEEPEST : trap(index);
      suite.add(name("against-" + Words.dashed(kind), sizes[index]), field);
      suite.cover.include(field);
    }
    suite.add("one-cell", field(1, 0, 0));
    suite.add("no-legions", field(2, 1, 0));
    suite.add("one-step", field(2, 0, 0, 1, 1));
    suite.add("beside-the-start", field(2, 0, 0, 0, 1));
    suite.add("full-of-legions", field(2, 1, 1, 0, 0, 0, 1, 1, 0));
    suite.add("along-the-wall", field(3, 0, 0, 0, 2));
    suite.add("back-through-the-start", field(3, 1, 1, 0, 0, 0, 2, 2, 0, 2, 2));
    suite.add("two-lost-legions", field(3, 0, 1, 1, 0, 1, 1, 2, 2));
    suite.add("start-on-the-other-colour", field(3, 2, 1, 0, 0, 1, 1, 2, 2));
    suite.add("along-the-edge", field(5, 0, 0, 0, 4));
    suite.add("revisits-the-centre", field(3, 1, 1, 0, 0, 0, 2, 2, 2));
    suite.add("nearest-first-is-slower", field(11, 3, 3, 0, 0, 5, 5, 10, 10));
    suite.add(
        "cells-with-the-same-digits",
        field(12, 9, 7, 1, 11, 2, 2, 3, 1, 5, 9, 5, 11, 6, 10, 8, 4, 9, 3, 11, 1, 11, 5));
    IntStream.range(4, JUDGE_MAX_SIZE).forEach(suite::addOfSize);
    suite.add("no-legions-100x100", field(JUDGE_MAX_SIZE, 99, 99));
    for (Symmetry turn : TURNS) {
      suite.addTurned("corner-to-corner", field(JUDGE_MAX_SIZE, 0, 0, 99, 99), turn);
      suite.addTurned("longest-route", field(JUDGE_MAX_SIZE, LONGEST), turn);
    }

    suite.add("far-legion-first", field(JUDGE_MAX_SIZE, FAR_FIRST));
    suite.add("far-legion-second", field(JUDGE_MAX_SIZE, FAR_SECOND));
    suite.add(
        "lost-tenth-legion",
        field(JUDGE_MAX_SIZE, 0, 99, 1, 0, 2, 1, 3, 2, 4, 3, 5, 4, 6, 5, 7, 6, 8, 7, 9, 8, 99, 99));
    for (int legions = JUDGE_MAX_LEGIONS - 2; legions <= JUDGE_MAX_LEGIONS; legions++) {
      suite.addRoute(JUDGE_MAX_SIZE, legions);
    }
    for (int number = 1; suite.cover.hasGaps(JUDGE_MAX_SIZE, 40); number++) {
      suite.add(
          name("route-of-7", JUDGE_MAX_SIZE) + "-" + number,
          suite.cover.withRoute(JUDGE_MAX_SIZE, 7));
    }
    return suite;
  }

  private static boolean hasTrap(int size) {
    return size > 20 && (size % 8 == 2 || (size % 4 == 1 && size < ORDERS_FROM) || size % 16 == 15);
  }

  private static Traps trap(int index) {
    return Traps.values()[index % Traps.values().length];
  }

  /**
   * The kinds take turns. Reachable fields of ten legions stay under half of the suite, since a
   * search of every order spends nearly all its time on them.
   */
  private void addOfSize(int size) {
    if (hasTrap(size)) {
      return;
    }
    int turn = size / 4;
    if (size % 4 == 0) {
      int legions = turn % 2 == 0 ? JUDGE_MAX_LEGIONS : 1 + turn / 2 % JUDGE_MAX_LEGIONS;
      add(name("lost-legion", size), cover.withLostLegion(size, legions));
    } else if (size % 4 == 1 && size >= ORDERS_FROM) {
      add(name("only-one-order", size), inOrder(size, turn % JUDGE_MAX_LEGIONS));
    } else if (size % 4 == 1 || (size % 8 == 2 && size > 10)) {
      addRoute(size, JUDGE_MAX_LEGIONS);
    } else {
      addRoute(size, COUNTS[routes++ % COUNTS.length]);
    }
  }

  /**
   * Ten legions with one quickest order, a row of a Williams square: over the ten rows, each legion
   * comes at each step and straight after each other one. Row 0 is reading order, and row 5 its
   * reverse. Every leg goes right at least as far as up or down, so any other order turns back.
   */
  private static Field inOrder(int size, int squareRow) {
    int[] zigzag = {0, 1, 9, 2, 8, 3, 7, 4, 6, 5};
    int[] stepOf = {0, 1, 3, 5, 7, 9, 8, 6, 4, 2};
    int top = squareRow * (size - JUDGE_MAX_LEGIONS) / (JUDGE_MAX_LEGIONS - 1);
    int[] cells = new int[2 * JUDGE_MAX_LEGIONS + 2];
    cells[0] = top + stepOf[squareRow];
    for (int step = 0; step < JUDGE_MAX_LEGIONS; step++) {
      int at = 2 * step + 2;
      cells[at] = top + stepOf[(zigzag[step] + squareRow) % JUDGE_MAX_LEGIONS];
      cells[at + 1] = cells[at - 1] + Math.abs(cells[at] - cells[at - 2]) + (step == 0 ? 2 : 0);
    }
    return field(size, cells);
  }

  /** Takes rows and columns in turn: the start's, then the legions'. */
  private static Field field(int size, int... cells) {
    Field.Builder field = new Field.Builder(size);
    for (int at = 2; at < cells.length; at += 2) {
      field.addLegion(cells[at], cells[at + 1]);
    }
    return field.build(new Cell(cells[0], cells[1]));
  }

  private void add(String name, Field field) {
    cases.put(name, field);
  }

  private void addTurned(String name, Field field, Symmetry turn) {
    add(
        name + "-" + Words.dashed(turn),
        FieldShape.turned(field, List.of(Symmetry.values()).indexOf(turn)));
  }

  private void addRoute(int size, int legions) {
    add(name("route-of-" + legions, size), cover.withRoute(size, legions));
  }

  private static String name(String kind, int size) {
    return kind + "-" + size + "x" + size;
  }
}

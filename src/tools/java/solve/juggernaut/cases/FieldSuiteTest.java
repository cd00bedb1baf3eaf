package solve.juggernaut.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import solve.judge.cases.Mistakes;
import solve.juggernaut.Cell;
import solve.juggernaut.Field;
import solve.juggernaut.JuggernautSolver;
import solve.juggernaut.Outcome;
import solve.juggernaut.cases.TextbookTour.Leg;
import solve.juggernaut.cli.JuggernautProblem;

/** Makes whole families of mistakes, one at a time. The suite must fail each. */
class FieldSuiteTest {
  private static final List<Field> SUITE =
      new JuggernautProblem().suite().values().stream().map(Supplier::get).toList();
  private static final Map<Field, Integer> ANSWERS =
      SUITE.stream()
          .collect(
              Collectors.toMap(
                  field -> field,
                  field ->
                      JuggernautSolver.solve(field) instanceof Outcome.Route route
                          ? route.seconds()
                          : -1));

  private final List<String> survivors = new ArrayList<>();

  @AfterEach
  void noMistakeSurvives() {
    assertEquals(List.of(), survivors);
  }

  /** Short routes go first, and longer ones than the answer are cut off: both only save time. */
  private static boolean passes(Predicate<Field> where, TextbookTour tour) {
    return SUITE.stream()
        .filter(where)
        .sorted(Comparator.comparing(ANSWERS::get))
        .allMatch(field -> tour.answer(field, ANSWERS.get(field) + 1) == ANSWERS.get(field));
  }

  /** The mistake is made only on some fields, so that one of those must show it. */
  private void mutant(String name, Predicate<Field> where, Consumer<TextbookTour> mistake) {
    TextbookTour tour = new TextbookTour();
    mistake.accept(tour);
    if (passes(where, tour)) {
      survivors.add(name);
    }
  }

  private void barred(String name, int legions, Predicate<Leg> which) {
    mutant(name + " of " + legions, with(legions), tour -> tour.barred = which);
  }

  private static Predicate<Field> with(int legions) {
    return field -> field.legions().size() == legions;
  }

  private static Predicate<Field> holding(BiPredicate<Field, Cell> which) {
    return field -> field.legions().stream().anyMatch(cell -> which.test(field, cell));
  }

  private static int[] upTo(int end) {
    return IntStream.range(0, end).toArray();
  }

  @Test
  void severalCasesCatchEachWrongProgram() {
    Map<String, Integer> lacking =
        WrongTours.catalogue().lacking(SUITE.stream().map(Trip::new).toList());
    // A shared key seldom changes the answer of a search that keeps the quickest, so one case will
    // do.
    lacking
        .entrySet()
        .removeIf(
            next -> next.getKey().startsWith("quickest by") && next.getValue() < Mistakes.TIMES);
    assertEquals(Map.of(), lacking);
  }

  @Test
  void aRightSearchPassesOnEverySize() {
    assertTrue(passes(field -> true, new TextbookTour()));
    assertEquals(100, SUITE.stream().map(Field::size).distinct().count());
  }

  @Test
  void eachOfTenLegionsMustComeAtEachStepAndAfterEachOther() {
    for (int one : upTo(10)) {
      for (int other : upTo(10)) {
        barred(one + " never at step " + other, 10, leg -> leg.to() == one && leg.step() == other);
        if (one != other) {
          barred(one + " never after " + other, 10, leg -> leg.to() == one && leg.from() == other);
        }
      }
    }
    mutant("skips the first order", with(10), tour -> tour.skipped = leg -> leg.to() == leg.step());
    mutant("skips the last order", with(10), t -> t.skipped = leg -> leg.to() == 9 - leg.step());
  }

  @Test
  void everyCountAndEveryPlaceInTheInputsOrderMatters() {
    for (int k : upTo(10)) {
      mutant(
          "legion unread: " + k,
          with(10).and(f -> f.outOfReach().isEmpty()),
          t -> t.unread = (index, cell) -> index == k);
      mutant(
          "colour unchecked: " + k,
          with(10),
          t -> t.lost = (index, gap) -> index != k && gap % 2 != 0);
      mutant("last unread of " + (k + 1), with(k + 1), t -> t.unread = (index, cell) -> index == k);
      mutant("no colours of " + (k + 1), with(k + 1), t -> t.lost = (index, gap) -> false);
      mutant("goes home from " + (k + 1), with(k + 1), t -> t.returns = true);
      if (k > 0) {
        barred("the first is first", k + 1, leg -> leg.step() == 0 && leg.to() != 0);
        barred("the last is last", k + 1, leg -> leg.step() == k && leg.to() != k);
      }
    }
  }

  @Test
  void everyRowAndColumnMatters() {
    for (int k : upTo(100)) {
      mutant(
          "row " + k,
          holding((f, cell) -> cell.row() == k),
          t -> t.unread = (index, cell) -> cell.row() == k);
      mutant(
          "column " + k,
          holding((f, cell) -> cell.column() == k),
          t -> t.unread = (index, cell) -> cell.column() == k);
    }
  }

  @Test
  void everyCornerAndEdgeMattersInEveryRole() {
    for (int side : upTo(9)) {
      BiPredicate<Field, Cell> there =
          (field, cell) -> 3 * third(field, cell.row()) + third(field, cell.column()) == side;
      List<Field> large = SUITE.stream().filter(field -> field.size() > 3).toList();
      for (int parity : upTo(2)) {
        List<Field> routes =
            large.stream().filter(f -> f.size() % 2 == parity && f.outOfReach().isEmpty()).toList();
        assertTrue(routes.stream().anyMatch(f -> there.test(f, f.start())), "start " + side);
        assertTrue(routes.stream().anyMatch(f -> needs(f, there)), "legion " + side);
      }
      assertTrue(
          large.stream().anyMatch(f -> !f.outOfReach().isEmpty() && needs(f, there)),
          "lost " + side);
    }
  }

  private static boolean needs(Field field, BiPredicate<Field, Cell> which) {
    TextbookTour tour = new TextbookTour();
    tour.unread = (index, cell) -> which.test(field, cell);
    return holding(which).test(field) && !passes(field::equals, tour);
  }

  private static int third(Field field, int line) {
    return line == 0 ? 0 : line == field.size() - 1 ? 2 : 1;
  }

  @Test
  void legsOfEveryLengthAndDirectionMatter() {
    for (int k : upTo(40)) {
      mutant("no leg of " + (k + 1), f -> true, t -> t.barred = leg -> leg.seconds() == k + 1);
    }
    mutant("no leg over 98", f -> true, t -> t.barred = leg -> leg.seconds() > 98);
    for (int way : new int[] {0, 1, 2, 3, 5, 6, 7, 8}) {
      mutant("no leg toward " + way, f -> true, t -> t.barred = leg -> leg.direction() == way);
    }
  }

  @Test
  void greedAndNarrowNumbersFail() {
    for (int k : upTo(7)) {
      barred("goes on to the nearest " + (k + 1), 10, leg -> leg.step() > 0 && leg.nearer() > k);
      barred("starts with the nearest " + (k + 1), 10, leg -> leg.step() == 0 && leg.nearer() > k);
    }
    for (int infinity : new int[] {100, 127, 200, 255, 300, 400}) {
      mutant("infinity of " + infinity, f -> true, t -> t.infinity = infinity);
    }
    mutant("negative remainder", f -> true, t -> t.lost = (index, gap) -> gap % 2 == 1);
    mutant("positive remainder", f -> true, t -> t.lost = (index, gap) -> gap % 2 == -1);
  }
}

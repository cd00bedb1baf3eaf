package solve.surveil.cases;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import solve.surveil.Corridor;
import solve.surveil.SurveilSolver;
import solve.surveil.cases.TextbookSearch.Look;
import solve.surveil.cases.TextbookSearch.Spot;
import solve.surveil.cases.TextbookSearch.Triple;
import solve.surveil.cli.SurveilProblem;

/** Makes whole families of mistakes, one at a time. The suite must fail each. */
class CorridorSuiteTest {
  private static final List<Corridor> SUITE =
      new SurveilProblem().suite().values().stream().map(Supplier::get).toList();

  private final List<String> survivors = new ArrayList<>();

  @AfterEach
  void noMistakeSurvives() {
    assertEquals(List.of(), survivors);
  }

  private static boolean passes(TextbookSearch search) {
    return SUITE.stream()
        .allMatch(one -> search.canHide(one) == SurveilSolver.solve(one, 3).possible());
  }

  private void mutant(String name, Consumer<TextbookSearch> mistake) {
    TextbookSearch search = new TextbookSearch();
    mistake.accept(search);
    if (passes(search)) {
      survivors.add(name);
    }
  }

  private void unread(String name, char who, Predicate<Spot> which) {
    mutant(who + " unread " + name, s -> s.unread = at -> at.who() == who && which.test(at));
  }

  private void barred(String name, Predicate<Spot> which) {
    mutant("no obstacle " + name, s -> s.barred = which);
  }

  private void overlooked(String name, Predicate<Look> which) {
    mutant("overlooks " + name, s -> s.overlooked = which);
  }

  private void skipped(String name, Predicate<Triple> which) {
    mutant("skips " + name, s -> s.skipped = which);
  }

  private static IntStream upTo(int end) {
    return IntStream.range(0, end);
  }

  @Test
  void severalCasesCatchEachWrongProgram() {
    List<Board> boards = SUITE.stream().map(Board::new).toList();
    assertEquals(Map.of(), WrongPlacements.catalogue().lacking(boards));
    assertEquals(Map.of(), CrowdedLines.catalogue().lacking(boards));
  }

  @Test
  void aRightSearchPasses() {
    assertTrue(passes(new TextbookSearch()));
  }

  @Test
  void everyCellOfEverySizeMattersInEveryRole() {
    for (int size = 3; size <= 6; size++) {
      int n = size;
      for (int place : upTo(n * n).toArray()) {
        String name = "on " + place + " at size " + n;
        Predicate<Spot> here = at -> at.n() == n && at.place() == place;
        unread(name, 'T', here);
        unread(name, 'S', here);
        // At size 6, three empty cells with a corner among them cannot wall in three teachers.
        if (n < 6 || !List.of(0, 5, 30, 35).contains(place)) {
          barred(name, here);
        }
      }
    }
  }

  @Test
  void everyDirectionMattersAtEveryDistanceAndInEveryLane() {
    for (int way : upTo(4).toArray()) {
      mutant("sees through obstacles " + way, s -> s.leakyDirection = way);
      mutant("looks past the wall " + way, s -> s.wrappingDirection = way);
      for (int k : upTo(6).toArray()) {
        String name = k + " in direction " + way;
        Predicate<Look> along = look -> look.direction() == way;
        overlooked("lane " + name, along.and(look -> lane(look.teacher(), way) == k));
        if (k > 0) {
          overlooked("distance " + name, along.and(look -> look.far() == k));
        }
        if (k != (way < 2 ? 5 : 0)) {
          Predicate<Look> from = along.and(look -> lane(look.teacher(), way + 1) == k);
          overlooked("from " + name, from);
          overlooked("a neighbour from " + name, from.and(look -> look.far() == 1));
        }
      }
    }
  }

  private static int lane(Spot spot, int direction) {
    return direction % 2 == 0 ? spot.row() : spot.column();
  }

  @Test
  void aTeacherOnEveryCellMustLookEveryWay() {
    for (int way : upTo(4).toArray()) {
      for (int place : upTo(36).toArray()) {
        int along = way % 2 == 0 ? place % 6 : place / 6;
        // Nearer to the wall she sees only a neighbour, and each such pair would need its own case.
        if (way < 2 ? along < 4 : along > 1) {
          overlooked(
              "direction " + way + " from " + place,
              look ->
                  look.direction() == way
                      && look.teacher().row() * 6 + look.teacher().column() == place);
        }
      }
    }
  }

  @Test
  void everyPlaceInTheInputsOrderMatters() {
    upTo(5).forEach(k -> unread("number " + k, 'T', at -> at.rank() == k));
    upTo(12).forEach(k -> unread("number " + k, 'S', at -> at.rank() == k));
    upTo(30).forEach(k -> unread("from number " + k, 'S', at -> at.rank() >= k));
    upTo(34).forEach(k -> barred("from empty cell " + k, at -> at.rank() >= k));
  }

  @Test
  void obstaclesMustGoAnywhere() {
    for (char who : new char[] {'T', 'S'}) {
      mutant("obstacles on " + who, s -> s.alsoFree = who);
      barred("beside " + who, at -> at.n() == 6 && at.isNear(who, 1));
      upTo(3)
          .forEach(k -> barred("far from " + who + k, at -> at.n() == 6 && !at.isNear(who, k + 1)));
    }
    barred("beside nobody", at -> at.n() == 6 && !at.isNear('T', 1) && !at.isNear('S', 1));
    IntStream.of(2, 4).forEach(count -> mutant(count + " obstacles", s -> s.obstacles = count));
  }

  @Test
  void everyKindOfPlacementMustBeTried() {
    skipped("the first", t -> t.c() == 2 && t.free().length > 3);
    skipped("the last", t -> t.a() == t.free().length - 3 && t.a() > 0);
    skipped("the only one", t -> t.free().length == 3);
    skipped("a first pair in turn", t -> t.n() == 6 && t.b() == t.a() + 1);
    skipped("a last pair in turn", t -> t.n() == 6 && t.c() == t.b() + 1);
    skipped("a whole row", t -> t.free()[t.a()] / t.n() == t.free()[t.c()] / t.n());
    skipped(
        "a whole column",
        t ->
            IntStream.of(t.a(), t.b(), t.c()).map(i -> t.free()[i] % t.n()).distinct().count()
                == 1);
    skipped("a step to the left", t -> t.free()[t.b()] % t.n() < t.free()[t.a()] % t.n());
    skipped("a step to the right", t -> t.free()[t.c()] % t.n() > t.free()[t.b()] % t.n());
  }
}

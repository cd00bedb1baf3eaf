package solve.juggernaut;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import solve.Effort;
import solve.format.Certificates;
import solve.format.Verification;
import solve.juggernaut.Outcome.Route;
import solve.juggernaut.tour.BranchAndCut;

class TourSearchTest {
  enum Shape {
    SCATTERED,
    TIES,
    LATTICE,
    COLLINEAR,
    FAR_CLUSTERS;

    Field draw(int legions, Random random) {
      int side = 2 + (int) Math.sqrt(2 * legions);
      int[] centres = random.ints(8, 0, 980).toArray();
      return Fields.drawn(
          1000,
          legions,
          () -> {
            int along = random.nextInt(300);
            int centre = 2 * random.nextInt(4);
            return switch (this) {
              case SCATTERED -> Fields.onColour(random.nextInt(1000), random.nextInt(1000));
              case TIES -> Fields.onColour(random.nextInt(side + 1), random.nextInt(side + 1));
              case LATTICE -> new Cell(14 * random.nextInt(side), 14 * random.nextInt(side));
              case COLLINEAR ->
                  random.nextInt(6) > 0 ? new Cell(along, along) : Fields.onColour(150, along);
              case FAR_CLUSTERS ->
                  Fields.onColour(
                      centres[centre] + random.nextInt(12),
                      centres[centre + 1] + random.nextInt(12));
            };
          });
    }
  }

  /**
   * Also checks that the route is one, and that no bound on the way passed the optimum. The local
   * search finds most optima, so the bound is checked apart: the checker must accept its proof.
   */
  private static int search(Field field) {
    List<int[]> reports = new ArrayList<>();
    Stops stops = new Stops(field);
    BranchAndCut search =
        new BranchAndCut(
            stops.seconds, false, (best, bound) -> reports.add(new int[] {best, bound}));
    Route route = (Route) stops.outcome(search.route(), search.lowerBound());
    assertEquals(
        new Verification(true, "Undertaker\n" + route.seconds() + "\n"),
        Certificates.verify(field, Certificates.prove(field, (best, bound) -> true).orElseThrow()),
        () -> describe(field));
    assertEquals(Set.copyOf(field.legions()), Set.copyOf(route.legions()), () -> describe(field));
    int[] last = {Integer.MAX_VALUE, 0};
    for (int[] report : reports) {
      assertTrue(last[1] <= report[1] && report[1] <= route.seconds(), () -> describe(field));
      assertTrue(last[0] >= report[0] && report[0] >= route.seconds(), () -> describe(field));
      last = report;
    }
    return route.seconds();
  }

  private static String describe(Field field) {
    return field.start() + " " + field.legions();
  }

  @ParameterizedTest
  @EnumSource
  void agreesWithTheSubsetSearch(Shape shape) {
    Random random = new Random(1);
    for (int run = 0; run < Effort.runs(600); run++) {
      Field field = shape.draw(run % 100 == 99 ? 17 : 1 + run % 13, random);
      Stops stops = new Stops(field);
      int expected = stops.route(HeldKarp.bestOrder(stops.seconds)).seconds();

      assertEquals(expected, search(field), () -> describe(field));
    }
  }

  /** Past the subset search's reach, two unlike searches of the same problem must meet. */
  @ParameterizedTest
  @EnumSource
  void agreesWithItselfOnTheMirrorImage(Shape shape) {
    Random random = new Random(2);
    for (int legions = 25; legions <= 70; legions += Effort.isFull() ? 5 : 50) {
      Field field = shape.draw(legions, random);
      Field mirrored =
          Field.of(
              1000,
              mirror(field.start()),
              field.legions().stream().map(TourSearchTest::mirror).toList());
      assertEquals(search(field), search(mirrored), () -> describe(field));
    }
  }

  private static Cell mirror(Cell cell) {
    return new Cell(cell.column(), 999 - cell.row());
  }

  @Test
  void aStoppedSearchBracketsTheOptimumAndRunsRepeatThemselves() {
    Field field = Shape.SCATTERED.draw(80, new Random(3));
    Route optimum = (Route) JuggernautSolver.solve(field);
    assertEquals(optimum, JuggernautSolver.solve(field));
    var early = (Outcome.Unfinished) JuggernautSolver.solve(field, (best, bound) -> false);
    assertTrue(0 < early.lowerBound() && early.lowerBound() < optimum.seconds());
    assertTrue(early.best().seconds() >= optimum.seconds());
  }
}

package solve.juggernaut.tour;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RelaxationTest {
  private static final int STOPS = 40;
  private static final int NO_TOUR_YET = 1_000_000;

  private final Relaxation relaxation =
      new Relaxation(new Edges(Distances.inThePlane(STOPS, new Random(1))));
  private final LinearProgram program = relaxation.program;

  @Test
  void cutsRaiseTheBoundAndSlackOnesAreShelved() {
    double first = relaxation.solve(NO_TOUR_YET);
    for (boolean tightened = true; tightened; relaxation.solve(NO_TOUR_YET)) {
      Support support = relaxation.support();
      List<LinearProgram.Row> before = List.copyOf(program.rows);
      tightened = relaxation.tighten();
      for (LinearProgram.Row row : tightened ? before : List.<LinearProgram.Row>of()) {
        double slack = row.limit - Arrays.stream(row.terms).mapToDouble(support::amountOf).sum();
        assertEquals(slack < 1e-4, program.rows.contains(row));
      }
    }
    assertTrue(relaxation.bound().value() > first + 1);
  }

  @Test
  void dropsTheEdgesThatAreFixedAtZero() {
    for (int edge = 3; edge < program.columns; edge++) {
      program.fix(edge, 0);
    }
    relaxation.dropUnusedEdges();
    assertArrayEquals(new int[] {0, 1, 2}, program.live);
    assertArrayEquals(new int[] {0, 1}, program.rows.get(0).terms);
  }

  @Test
  void aFullyFixedTourLeavesNothingToBranchOn() {
    double[] ring = new double[program.columns];
    Distances.addRing(ring, 1, Distances.shuffled(STOPS, new Random(2)));
    for (int edge = 0; edge < ring.length; edge++) {
      program.fix(edge, (int) ring[edge]);
    }
    relaxation.solve(NO_TOUR_YET);
    assertEquals(-1, relaxation.branchingEdge(NO_TOUR_YET));
    Support fixed = relaxation.fixedEdges();
    assertEquals(STOPS, fixed.size);
    int used = fixed.edge[STOPS - 1];
    program.upper[ring[0] == 0 ? 0 : 1] = 1;
    program.lower[used] = 0;
    assertEquals(used, relaxation.branchingEdge(NO_TOUR_YET), "of whole edges, one that is used");
  }
}

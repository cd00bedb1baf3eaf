package solve.surveil;

import java.util.List;
import solve.packed.PackedList;

/** Whether the obstacles can hide every student, with the proof. */
public sealed interface Outcome {
  /** Returns whether exactly the given number of new obstacles can hide every student. */
  boolean possible();

  /**
   * The outcome when no teacher stands beside a student, so that every sight line can be blocked.
   *
   * @param possible whether there are at least {@link #fewest} obstacles, and room for them all
   * @param obstacles the cells of the new obstacles, in row-major order; empty unless possible
   * @param disjoint a largest set of sight lines that share no empty cell, so each needs its own
   *     obstacle
   */
  record Placement(boolean possible, List<Cell> obstacles, List<SightLine> disjoint)
      implements Outcome {
    /** Makes a placement that holds immutable copies of the lists. */
    public Placement {
      obstacles = PackedList.immutable(obstacles);
      disjoint = PackedList.immutable(disjoint);
    }

    /** Returns the fewest obstacles that block every sight line. */
    public int fewest() {
      return disjoint.size();
    }
  }

  /**
   * The outcome when a teacher stands beside a student, so that no obstacle fits between them.
   *
   * @param pair the first such teacher and student, in the order of {@link
   *     SurveilSolver#sightLines}
   */
  record Adjacent(SightLine pair) implements Outcome {
    /** Returns false, whatever the number of obstacles. */
    @Override
    public boolean possible() {
      return false;
    }
  }
}

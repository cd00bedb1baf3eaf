package solve.surveil;

import java.util.List;
import solve.packed.PackedList;

/** Whether the obstacles can hide every student, with the proof. */
public sealed interface Outcome {
  /** Whether exactly the given number of new obstacles hides every student. */
  boolean possible();

  /**
   * No teacher stands beside a student, so enough obstacles would block every sight line.
   *
   * @param possible whether there are at least {@link #fewest} obstacles, and room for them all
   * @param obstacles where they all go, in reading order; empty unless possible
   * @param disjoint as many sight lines as can be had that share no cell: each needs its own
   *     obstacle
   */
  record Placement(boolean possible, List<Cell> obstacles, List<SightLine> disjoint)
      implements Outcome {
    /** Copies the lists. */
    public Placement {
      obstacles = PackedList.immutable(obstacles);
      disjoint = PackedList.immutable(disjoint);
    }

    /** The fewest obstacles that block every sight line. */
    public int fewest() {
      return disjoint.size();
    }
  }

  /**
   * No obstacle fits between a teacher and a student.
   *
   * @param pair the first two who stand side by side
   */
  record Adjacent(SightLine pair) implements Outcome {
    @Override
    public boolean possible() {
      return false;
    }
  }
}

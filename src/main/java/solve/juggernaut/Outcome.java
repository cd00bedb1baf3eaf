package solve.juggernaut;

import java.util.List;
import solve.packed.PackedList;

/** How a search of a field ended. */
public sealed interface Outcome {
  /**
   * A way to destroy every legion. As an outcome, it is proved to be the quickest.
   *
   * @param seconds the time that it takes
   * @param legions the legions in the order of their destruction
   */
  record Route(int seconds, List<Cell> legions) implements Outcome {
    /** Makes the outcome with an immutable copy of {@code legions}. */
    public Route {
      legions = List.copyOf(legions);
    }
  }

  /**
   * No route exists.
   *
   * @param legions every legion that no diagonal steps from the start can reach
   */
  record OutOfReach(List<Cell> legions) implements Outcome {
    /** Makes the outcome with an immutable copy of {@code legions}. */
    public OutOfReach {
      legions = PackedList.immutable(legions);
    }
  }

  /**
   * A {@link SearchMonitor} stopped the search before it had a proof.
   *
   * @param best the quickest route that was found
   * @param lowerBound no route takes fewer seconds
   */
  record Unfinished(Route best, int lowerBound) implements Outcome {}
}

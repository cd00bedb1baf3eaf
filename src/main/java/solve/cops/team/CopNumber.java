package solve.cops.team;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import solve.cops.bits.Bits;
import solve.cops.bits.Graph;
import solve.cops.retrograde.Retrograde;

/**
 * The cop number: the fewest cops who win. It is the sum over the connected components, and so are
 * its bounds.
 */
public final class CopNumber {
  /** Decides, between the steps of a search, whether the search goes on. */
  public interface Monitor {
    boolean keepGoing(int atLeast, int atMost);
  }

  public final List<Component> components = new ArrayList<>();
  private Optional<Budget.Exhausted> obstacle = Optional.empty();

  /** Searches until the bounds meet, or the time or the memory runs out. */
  public CopNumber(Graph graph, boolean robberMayWait, Monitor monitor) {
    Budget budget = new Budget(() -> monitor.keepGoing(atLeast(), atMost()));
    for (int[] members : graph.components()) {
      components.add(new Component(graph, members, robberMayWait, budget));
    }
    try {
      components.forEach(Component::estimate);
      components.forEach(this::settle);

    } catch (Budget.Exhausted time) {
      obstacle = obstacle.or(() -> Optional.of(time));
    }
  }

  /**
   * Returns the cop number if a quick test shows it to be 1 or 2, as on most small graphs; else 0.
   */
  public static int ifSmall(Graph graph, boolean robberMayWait) {
    if (graph.vertices() > TwoCopShortcut.MAX_VERTICES) {
      return 0;
    }
    boolean oneWins =
        robberMayWait ? isDismantlable(graph) : Retrograde.bestStart(graph, false) >= 0;
    return oneWins ? 1 : TwoCopShortcut.wins(graph, robberMayWait) ? 2 : 0;
  }

  /**
   * Returns whether dominated vertices can be removed until one is left, which under the classic
   * rules is exactly when one cop wins. The graph must have at most 64 vertices.
   */
  private static boolean isDismantlable(Graph graph) {
    long left = -1L >>> -graph.vertices();
    for (long before = 0; left != before; ) {
      before = left;
      for (long untried = left; untried != 0; untried &= untried - 1) {
        int vertex = Bits.lowest(0, untried);
        long dominators = graph.row(vertex)[0] & left;
        for (long others = dominators; others != 0; others &= others - 1) {
          dominators &= graph.row(Bits.lowest(0, others))[0] | Long.lowestOneBit(others);
        }
        left &= ~(dominators == 0 ? 0 : 1L << vertex);
      }
    }
    return Long.bitCount(left) == 1;
  }

  /** Settles one component. If memory runs out, records the obstacle so that the others go on. */
  private void settle(Component component) {
    try {
      component.settle();
    } catch (Budget.Exhausted e) {
      if (!e.ofMemory) {
        throw e;
      }
      obstacle = Optional.of(e);
    } catch (OutOfMemoryError e) {
      obstacle = Optional.of(new Budget.Exhausted("the memory ran out", true));
    }
  }

  public int atLeast() {
    int sum = 0;
    for (Component component : components) {
      sum += component.lower;
    }
    return sum;
  }

  public int atMost() {
    int sum = 0;
    for (Component component : components) {
      sum += component.upper;
    }
    return sum;
  }

  /** Returns why the bounds have not met, or empty if they have. */
  public Optional<Budget.Exhausted> obstacle() {
    return obstacle.filter(any -> atLeast() < atMost());
  }

  /** Returns a sentence that explains each bound of each component. */
  public List<String> reasons() {
    List<String> reasons = new ArrayList<>();
    for (Component one : components) {
      String where = components.size() == 1 ? "" : " in the piece of corner " + one.lowest();
      if (one.lower > 1) {
        reasons.add(
            "The robber escapes "
                + (one.lower - 1)
                + (one.lower == 2 ? " cop" : " cops")
                + where
                + ": "
                + one.whyNoFewer
                + ".");
      }
      reasons.add(
          (one.upper == 1 ? "One cop wins" : one.upper + " cops win")
              + where
              + ": "
              + one.whyEnough
              + ".");
    }
    return reasons;
  }
}

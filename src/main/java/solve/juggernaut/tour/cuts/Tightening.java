package solve.juggernaut.tour.cuts;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Fits a known path inequality to a new solution, by lengthening and shortening its teeth for as
 * long as that adds to the violation (after Applegate, Bixby, Chvátal and Cook, "The Traveling
 * Salesman Problem: A Computational Study", 2006, on tightening).
 */
final class Tightening {
  private static final int MOST_TEETH = 5;
  private static final int TRIED = 40;
  private static final int KEPT = 20;
  private static final double WORTH_ADDING = 0.01;

  private Tightening() {}

  /** Returns the most violated tightenings of the first known cuts. Needs an unshrunk support. */
  static List<Cut> best(List<Cut> known, SupportGraph support) {
    List<Cut> tried =
        known.stream()
            .filter(cut -> !cut.teeth().isEmpty() && cut.teeth().size() <= MOST_TEETH)
            .limit(TRIED)
            .toList();
    return tried.parallelStream().map(cut -> tightened(cut, support)).toList().stream()
        .filter(cut -> cut.violation(support, support.primal) > WORTH_ADDING)
        .sorted(Comparator.comparingDouble(cut -> -cut.violation(support, support.primal)))
        .distinct()
        .limit(KEPT)
        .map(cut -> Cut.of(cut.handle(), cut.teeth(), support.vertices))
        .toList();
  }

  private static Cut tightened(Cut known, SupportGraph support) {
    Cut best = new Cut(known.handle(), known.teeth());
    double most = best.violation(support, support.primal);
    for (Cut before = null; !best.equals(before); ) {
      before = best;
      int teeth = best.teeth().size();
      // The last choice changes all the teeth, which keeps their gates in step.
      for (int move = 0; move < 4 * (teeth + 1); move++) {
        Cut next = changed(best, move / 4, move % 2 == 0, move % 4 < 2, support);
        double violation = next.violation(support, support.primal);
        if (violation > most + 1e-3) {
          most = violation;
          best = next;
        }
      }
    }
    return best;
  }

  private static Cut changed(
      Cut cut, int chosen, boolean atFront, boolean grows, SupportGraph support) {
    BitSet handle = (BitSet) cut.handle().clone();
    List<Tooth> teeth = new ArrayList<>(cut.teeth());
    for (int index = 0; index < teeth.size(); index++) {
      if (index == chosen || chosen == teeth.size()) {
        List<BitSet> parts = new ArrayList<>(teeth.get(index).parts());
        int end = atFront ? 0 : parts.size() - 1;
        BitSet onward =
            grows
                ? heaviestOnward(parts.get(end), teeth.get(index).vertices(), support)
                : new BitSet();
        if (!onward.isEmpty()) {
          parts.add(atFront ? 0 : end + 1, onward);
          handle.xor(atFront ? parts.get(1) : new BitSet());
        } else if (!grows && parts.size() > 2) {
          handle.xor(atFront ? parts.get(1) : new BitSet());
          parts.remove(end);
        }
        teeth.set(index, new Tooth(parts));
      }
    }
    return new Cut(handle, teeth);
  }

  private static BitSet heaviestOnward(BitSet part, BitSet tooth, SupportGraph support) {
    BitSet best = new BitSet();
    double most = tooth.cardinality() + 1 < support.vertices ? 0 : Double.MAX_VALUE;
    for (int vertex = part.nextSetBit(0); vertex >= 0; vertex = part.nextSetBit(vertex + 1)) {
      for (int edge : support.at[vertex]) {
        if (support.primal[edge] > most && !tooth.get(support.across(edge, vertex))) {
          most = support.primal[edge];
          best.clear();
          best.set(support.across(edge, vertex));
        }
      }
    }
    return best;
  }
}

package solve.juggernaut.tour.cuts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import solve.juggernaut.tour.graph.IndexSort;
import solve.juggernaut.tour.graph.Skeleton;

/** Finds cuts that a primal solution violates: known ones from a pool, and new ones. */
public final class Separation {
  private static final double WORTH_ADDING = 0.01;
  private static final int POOLED_PER_VERTEX = 10;
  private static final int PASSES = 8;
  private static final int VERTICES_PER_NEW_CUT = 10;

  /** The separation's randomness. Its seed is fixed, so that every run gives the same search. */
  private final Random random = new Random(0);

  /** The cut pool: cuts that have had a non-zero dual value, least recently binding first. */
  private final Set<Cut> pool = new LinkedHashSet<>();

  /**
   * Returns cuts that {@code primal} violates, and adds the binding ones to the pool. Returns none
   * if the bound tails off and the support graph is connected.
   */
  public Set<Cut> separate(
      Skeleton skeleton, double[] primal, List<Cut> binding, boolean tailsOff, boolean triesPaths) {
    remember(binding, skeleton.vertices);
    // Shrinking hides the single steps of a path, so every other search for paths goes without.
    SupportGraph support =
        SupportGraph.of(skeleton, primal, random, !triesPaths || random.nextBoolean());
    if (tailsOff && support.isConnected()) {
      return new HashSet<>();
    }
    TightSets sets = new TightSets(support, random);
    int most = 10 + skeleton.vertices / VERTICES_PER_NEW_CUT;
    Set<Cut> cuts = fromPool(skeleton, primal, most);
    for (BitSet set : sets.violated) {
      cuts.add(Cut.around(support.expand(set), skeleton.vertices));
    }

    if (sets.violated.size() < most / 2 && support.isConnected()) {
      TightTeeth teeth = new TightTeeth(support, sets.subsets, triesPaths, random);
      cuts.addAll(
          new DominoParity(support, teeth.found).find(PASSES, most, skeleton.vertices, random));
    }
    if (triesPaths) {
      List<Cut> known = new ArrayList<>(cuts);
      known.addAll(binding);
      Collections.shuffle(known, random);
      cuts.addAll(Tightening.best(known, SupportGraph.of(skeleton, primal, random, false)));
    }
    return cuts;
  }

  /**
   * Returns the subtour cuts at the bridges that a sweep from the farthest vertex finds, as on
   * collinear points. A solution violates only a few at once, so each would cost a round.
   */
  public static Set<Cut> bottlenecks(Skeleton skeleton, int[][] distance) {
    int[] sweep =
        IndexSort.ascending(distance[IndexSort.ascending(distance[0])[distance.length - 1]]);
    Set<Cut> cuts = new LinkedHashSet<>();
    BitSet swept = new BitSet();
    for (int place = 0, crossing = 0; place + 1 < sweep.length; place++) {
      swept.set(sweep[place]);
      for (int edge : skeleton.at[sweep[place]]) {
        int other = skeleton.across(edge, sweep[place]);
        crossing += other == skeleton.finish() ? 0 : swept.get(other) ? -1 : 1;
      }
      swept.set(skeleton.finish(), swept.get(0));
      if (crossing == 1) {
        cuts.add(Cut.around(swept, skeleton.vertices));
      }
    }
    return cuts;
  }

  private void remember(List<Cut> binding, int vertices) {
    for (Cut cut : binding) {
      pool.remove(cut);
      pool.add(cut);
    }
    for (Iterator<Cut> oldest = pool.iterator(); pool.size() > POOLED_PER_VERTEX * vertices; ) {
      oldest.next();
      oldest.remove();
    }
  }

  private Set<Cut> fromPool(Skeleton skeleton, double[] primal, int most) {
    List<Cut> violated = new ArrayList<>();
    double[] merits = new double[pool.size()];
    for (Cut cut : pool) {
      double slack = -cut.violation(skeleton, primal);
      if (slack < -WORTH_ADDING) {
        merits[violated.size()] = slack / Math.sqrt(1 + cut.teeth().size());
        violated.add(cut);
      }
    }
    Set<Cut> best = new LinkedHashSet<>();
    int[] order = IndexSort.ascending(Arrays.copyOf(merits, violated.size()));
    for (int rank = 0; rank < Math.min(most, order.length); rank++) {
      best.add(violated.get(order[rank]));
    }
    return best;
  }
}

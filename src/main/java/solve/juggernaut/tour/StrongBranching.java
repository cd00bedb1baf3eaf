package solve.juggernaut.tour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.juggernaut.tour.cuts.Cut;
import solve.juggernaut.tour.cuts.Tooth;
import solve.juggernaut.tour.graph.Graph;
import solve.juggernaut.tour.graph.IndexSort;
import solve.juggernaut.tour.graph.Skeleton;
import solve.juggernaut.tour.lp.DualSimplex;

/** Chooses the split that raises the bound most on both sides, in a few pivots on each. */
final class StrongBranching {
  private static final int EDGES = 10;
  private static final int SETS = 10;

  private static final int FIRST_PIVOTS = 15;
  private static final int FINALISTS = 4;
  private static final int FINAL_PIVOTS = 60;
  private static final double FRACTIONAL = 1e-4;

  /** A candidate split, and the LPs of its two sides. */
  private record Trial(Split split, DualSimplex low, DualSimplex high) {}

  /** A split, and estimates of its sides' bounds. */
  record Choice(Split split, double low, double high) {}

  private StrongBranching() {}

  static Choice choose(Relaxation relaxation, Relaxation.Result solution, double cutOff) {
    Skeleton skeleton = relaxation.skeleton;
    Relaxation widened = relaxation.copy();
    List<Cut> sets = oddSets(skeleton, solution);
    int[] rows = sets.stream().mapToInt(widened::rowOf).toArray();
    Relaxation.Core core = widened.core();
    double[] value = core.simplex().primal;
    List<Trial> trials = new ArrayList<>();
    for (int column : fractionalColumns(skeleton, core)) {
      int edge = core.edges()[column];
      trials.add(
          trial(
              new Split.OnEdge(skeleton.from[edge], skeleton.to[edge], (int) value[column]),
              core,
              column,
              (int) value[column],
              1));
    }
    for (int index = 0; index < rows.length; index++) {
      int variable = core.edges().length + rows[index];
      if (fraction(value[variable] / 2) > FRACTIONAL) {
        int most = (int) value[variable] / 2 * 2;
        trials.add(trial(new Split.OnCut(sets.get(index), most), core, variable, most, 2));
      }
    }

    double base = core.simplex().objective();
    List<Trial> finalists = best(trials, base, cutOff, FIRST_PIVOTS, FINALISTS);
    return best(finalists, base, cutOff, FINAL_PIVOTS, 1).stream()
        .findFirst()
        .map(trial -> new Choice(trial.split(), trial.low().objective(), trial.high().objective()))
        .orElseGet(() -> new Choice(anyFreeEdge(relaxation), base, base));
  }

  /**
   * Returns a split on the first unfixed edge, so that the search still ends when rounding errors
   * leave a branch open with nothing fractional.
   */
  private static Split anyFreeEdge(Relaxation relaxation) {
    Skeleton skeleton = relaxation.skeleton;
    int edge =
        IntStream.range(0, skeleton.edges)
            .filter(any -> relaxation.lower[any] < relaxation.upper[any])
            .findFirst()
            .orElseThrow();
    return new Split.OnEdge(skeleton.from[edge], skeleton.to[edge], relaxation.lower[edge]);
  }

  private static Trial trial(Split split, Relaxation.Core core, int variable, int most, int step) {
    return new Trial(
        split,
        new DualSimplex(core.simplex()).within(variable, 0, most),
        new DualSimplex(core.simplex()).within(variable, most + step, Double.POSITIVE_INFINITY));
  }

  /**
   * Pivots both sides of each trial, and returns the {@code count} with the largest product of
   * gains. The sides share no mutable state, so threads cannot affect the result.
   */
  private static List<Trial> best(
      List<Trial> trials, double base, double cutOff, int pivots, int count) {
    trials.stream().flatMap(trial -> Stream.of(trial.low(), trial.high())).toList().parallelStream()
        .forEach(side -> side.solve(cutOff, pivots));
    ToDoubleFunction<DualSimplex> rise = side -> Math.min(side.objective(), cutOff) - base + 0.01;
    return trials.stream()
        .sorted(
            Comparator.comparingDouble(
                trial -> -rise.applyAsDouble(trial.low()) * rise.applyAsDouble(trial.high())))
        .limit(count)
        .toList();
  }

  /** Returns the best fractional columns to branch on: long edges near a half come first. */
  private static int[] fractionalColumns(Skeleton skeleton, Relaxation.Core core) {
    double[] value = core.simplex().primal;
    double[] merits = new double[core.edges().length];
    Arrays.setAll(
        merits,
        column -> -fraction(value[column]) * Math.sqrt(skeleton.length[core.edges()[column]]));
    return Arrays.stream(IndexSort.ascending(merits))
        .filter(column -> fraction(value[column]) > FRACTIONAL)
        .limit(EDGES)
        .toArray();
  }

  /**
   * Returns subtour cuts to branch on: the single vertices, handles and teeth with high dual values
   * and with x(δ(S)) near an odd number.
   */
  private static List<Cut> oddSets(Skeleton skeleton, Relaxation.Result solution) {
    Map<BitSet, Double> dualOf = new LinkedHashMap<>();
    for (int vertex = 0; vertex < skeleton.vertices; vertex++) {
      BitSet alone = new BitSet();
      alone.set(vertex);
      dualOf.put(alone, SafeDualBound.ONE / 10.0);
    }
    DualSolution dual = solution.bound().dual;
    for (int index = 0; index < dual.cuts().size(); index++) {
      Cut cut = dual.cuts().get(index);
      double y = (double) Math.abs(dual.values()[index]) * cut.scale();
      dualOf.merge(cut.handle(), y, Double::sum);
      for (Tooth tooth : cut.teeth()) {
        dualOf.merge(tooth.vertices(), y, Double::sum);
      }
    }
    dualOf.remove(new BitSet());
    int[] used =
        IntStream.range(0, skeleton.edges)
            .filter(edge -> solution.primal()[edge] > Graph.TINY)
            .toArray();
    List<BitSet> sets = new ArrayList<>(dualOf.keySet());
    double[] merits =
        dualOf.entrySet().stream()
            .mapToDouble(
                set ->
                    -fraction(crossings(set.getKey(), skeleton, used, solution.primal()) / 2)
                        * Math.sqrt(set.getValue()))
            .toArray();
    return Arrays.stream(IndexSort.ascending(merits))
        .limit(SETS)
        .mapToObj(index -> Cut.around(sets.get(index), skeleton.vertices))
        .toList();
  }

  private static double crossings(BitSet set, Skeleton skeleton, int[] used, double[] primal) {
    double sum = 0;
    for (int edge : set.cardinality() == 1 ? skeleton.at[set.nextSetBit(0)] : used) {
      sum += set.get(skeleton.from[edge]) == set.get(skeleton.to[edge]) ? 0 : primal[edge];
    }
    return sum;
  }

  private static double fraction(double value) {
    return Math.abs(value - Math.rint(value));
  }
}

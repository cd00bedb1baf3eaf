package solve.juggernaut.tour.cuts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Finds teeth of small slack: dominoes from pairs of tight sets, and paths along heavy edges. */
final class TightTeeth {
  private static final double MOST_SLACK = 0.7;
  private static final int LONGEST_PATH = 31;
  private static final double HEAVY_EDGE = 0.9;

  private static final double MOST_SIDE_SHARE = 0.6;

  /** The slack discounted for each vertex of a path, since a longer one makes a stronger cut. */
  private static final double LENGTH_BONUS = 1e-4;

  /**
   * A candidate tooth on the support graph's vertices.
   *
   * @param slack what it takes from a cut's violation: exactly for a domino, else about
   * @param gate the edges between its first half of parts and its second
   */
  record Candidate(List<BitSet> parts, double slack, int[] gate) {}

  final List<Candidate> found = new ArrayList<>();
  private final SupportGraph support;

  /** A random guess at the weight of an edge that leaves a path midway; other teeth decide it. */
  private final double sideShare;

  TightTeeth(
      SupportGraph support, List<TightSets.Subset> subsets, boolean triesPaths, Random random) {
    this.support = support;
    sideShare = MOST_SIDE_SHARE * random.nextDouble();
    addDominoes(subsets);
    for (int edge = 0; edge < support.edges; edge++) {
      if (support.primal[edge] > HEAVY_EDGE && triesPaths) {
        addPaths(support.from[edge], support.to[edge]);
        addPaths(support.to[edge], support.from[edge]);
      }
    }
  }

  /** Tries as a domino each pair of subsets that an edge joins. */
  private void addDominoes(List<TightSets.Subset> subsets) {
    int[][] behind = new int[2 * support.edges][4];
    int[] waiting = new int[behind.length];
    double[] between = new double[subsets.size()];
    int[] facing = new int[subsets.size()];
    for (int subset = 0; subset < subsets.size(); subset++) {
      int[] border = border(subsets.get(subset).vertices());
      int count = 0;
      for (int end : border) {
        for (int index = 0; index < waiting[end ^ 1]; index++) {
          int other = behind[end ^ 1][index];
          if (between[other] == 0) {
            facing[count++] = other;
          }
          between[other] += support.primal[end / 2];
        }
        if (waiting[end] == behind[end].length) {
          behind[end] = Arrays.copyOf(behind[end], 2 * waiting[end]);
        }
        behind[end][waiting[end]++] = subset;
      }
      for (int index = 0; index < count; index++) {
        addDomino(subsets.get(subset), subsets.get(facing[index]), between[facing[index]], border);
        between[facing[index]] = 0;
      }
    }
  }

  /** Returns δ(set), each edge as 2 × its number, plus 1 if its {@code to} end is in the set. */
  private int[] border(BitSet set) {
    int[] ends = new int[support.edges];
    int count = 0;
    for (int vertex = set.nextSetBit(0); vertex >= 0; vertex = set.nextSetBit(vertex + 1)) {
      for (int edge : support.at[vertex]) {
        if (!set.get(support.across(edge, vertex))) {
          ends[count++] = 2 * edge + (support.to[edge] == vertex ? 1 : 0);
        }
      }
    }
    return Arrays.copyOf(ends, count);
  }

  private void addDomino(TightSets.Subset a, TightSets.Subset b, double between, int[] border) {
    double slack = a.crossings() + b.crossings() - between - 3;
    if (slack < MOST_SLACK
        && !a.vertices().intersects(b.vertices())
        && a.size() + b.size() < support.vertices) {
      int[] gate = new int[border.length];
      int count = 0;
      for (int end : border) {
        if (b.vertices().get(end % 2 == 0 ? support.to[end / 2] : support.from[end / 2])) {
          gate[count++] = end / 2;
        }
      }
      found.add(
          new Candidate(
              List.of(a.vertices(), b.vertices()),
              Math.max(0, slack) + 1e-5 * (a.size() + b.size()),
              Arrays.copyOf(gate, count)));
    }
  }

  /** Extends first-second along the heaviest edges, and tries each prefix as a path tooth. */
  private void addPaths(int first, int second) {
    List<BitSet> parts = new ArrayList<>();
    int[] partOf = new int[support.vertices];
    int[] edges = new int[support.edges];
    int count = 0;
    for (int vertex = first;
        vertex >= 0 && parts.size() < Math.min(LONGEST_PATH, support.vertices - 1);
        vertex = vertex == first ? second : heaviestOnward(vertex, partOf)) {
      BitSet alone = new BitSet();
      alone.set(vertex);
      parts.add(alone);
      partOf[vertex] = parts.size();
      for (int edge : support.at[vertex]) {
        if (partOf[support.across(edge, vertex)] == 0) {
          edges[count++] = edge;
        }
      }
      if (parts.size() > 2 && addPath(parts, partOf, edges, count) > 1) {
        return;
      }
    }
  }

  private int heaviestOnward(int vertex, int[] partOf) {
    int best = -1;
    for (int edge : support.at[vertex]) {
      if (partOf[support.across(edge, vertex)] == 0
          && (best < 0 || support.primal[edge] > support.primal[best])) {
        best = edge;
      }
    }
    return best < 0 ? -1 : support.across(best, vertex);
  }

  /** Adds the path as a candidate tooth if its slack is small, and returns the slack. */
  private double addPath(List<BitSet> parts, int[] partOf, int[] edges, int count) {
    int size = parts.size();
    double steps = 0;
    int[] gate = new int[count];
    int passing = 0;
    for (int index = 0; index < count; index++) {
      int low = Math.min(partOf[support.from[edges[index]]], partOf[support.to[edges[index]]]);
      int high = Math.max(partOf[support.from[edges[index]]], partOf[support.to[edges[index]]]);
      steps +=
          support.primal[edges[index]]
              * (low > 0 ? high - low : 1 + sideShare * Math.min(high - 1, size - high));
      gate[passing] = edges[index];
      passing += low > 0 && low <= size / 2 && high > size / 2 ? 1 : 0;
    }
    double slack = (steps - size - 1) / (size - 1);
    if (slack < MOST_SLACK) {
      found.add(
          new Candidate(
              List.copyOf(parts),
              Math.max(0, slack) - LENGTH_BONUS * size,
              Arrays.copyOf(gate, passing)));
    }
    return slack;
  }
}

package solve.juggernaut.tour.cuts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import solve.juggernaut.tour.graph.IndexSort;

/**
 * Separates {@link Cut}s with teeth, heuristically.
 *
 * <p>Take an odd number of teeth, each with the edges that pass its gate, and some single edges,
 * such that the edges taken an odd number of times are the border of a set: the handle. The cut is
 * violated if the teeth's slacks and the single edges' primal values add up to less than 1. An edge
 * set is a border just if it meets every cycle evenly, which is linear over GF(2). So the items are
 * eliminated lightest first, and each one that depends on earlier ones closes a candidate.
 */
final class DominoParity {
  private static final double NOISE = 0.3;
  private static final double WORTH_ADDING = 0.02;
  private static final int TRIES_PER_CUT = 15;
  private static final int USES_PER_ITEM = 3;

  /** An edge or a tooth. Its vector marks the fundamental cycles that its edges meet oddly. */
  private record Item(double weight, int[] edges, List<BitSet> parts, long[] vector) {}

  /** A candidate cut: the numbers of its edges and teeth in {@code items}, and its violation. */
  private record Candidate(int[] items, double violation) {}

  private final SupportGraph support;
  private final int words;
  private final List<Item> items = new ArrayList<>();
  private final Map<Long, Candidate> candidates = new LinkedHashMap<>();

  /** The support graph's vertices in the breadth-first order of its spanning tree. */
  private final int[] order;

  private final int[] treeEdge;

  /** Prepares separation with these teeth on a support graph, which must be connected. */
  DominoParity(SupportGraph support, List<TightTeeth.Candidate> teeth) {
    this.support = support;
    words = (support.edges - support.vertices + 1) / Long.SIZE + 1;
    treeEdge = new int[support.vertices];
    order = support.spanningTree(treeEdge);
    long[][] vectors = edgeVectors();
    for (int edge = 0; edge < vectors.length; edge++) {
      items.add(new Item(support.primal[edge], new int[] {edge}, List.of(), vectors[edge]));
    }
    // Teeth with the same vector can stand in for each other, so only the lightest is kept.
    Map<Long, Item> lightest = new LinkedHashMap<>();
    for (TightTeeth.Candidate tooth : teeth) {
      long[] vector = new long[words];
      for (int edge : tooth.gate()) {
        xor(vector, vectors[edge]);
      }
      long key = 0;
      for (long word : vector) {
        key = Long.rotateLeft((key ^ word) * 0x9E3779B97F4A7C15L, 29);
      }
      Item known = lightest.get(key);
      if (known == null || tooth.slack() < known.weight()) {
        lightest.put(key, new Item(tooth.slack(), tooth.gate(), tooth.parts(), vector));
      }
    }
    items.addAll(lightest.values());
  }

  /** Returns, for each edge, a bit vector of the fundamental cycles that contain it. */
  private long[][] edgeVectors() {
    long[][] vectors = new long[support.edges][words];
    BitSet inTree = new BitSet();
    for (int vertex = 1; vertex < support.vertices; vertex++) {
      inTree.set(treeEdge[vertex]);
    }
    for (int edge = inTree.nextClearBit(0), bit = 0;
        edge < vectors.length;
        edge = inTree.nextClearBit(edge + 1), bit++) {
      vectors[edge][bit >> 6] = 1L << bit;
    }
    for (int place = support.vertices - 1; place > 0; place--) {
      for (int edge : support.at[order[place]]) {
        if (edge != treeEdge[order[place]]) {
          xor(vectors[treeEdge[order[place]]], vectors[edge]);
        }
      }
    }
    return vectors;
  }

  /** Returns up to {@code most} violated cuts, from eliminations in slightly shuffled orders. */
  List<Cut> find(int passes, int most, int vertices, Random random) {
    double[] keys = new double[items.size()];
    for (int pass = 0; pass < passes; pass++) {
      double noise = NOISE * (pass + 0.1) / passes;
      for (int item = 0; item < keys.length; item++) {
        keys[item] = items.get(item).weight() + noise * random.nextDouble();
      }
      eliminate(IndexSort.ascending(keys));
    }
    List<Candidate> found = new ArrayList<>(candidates.values());
    double[] merits = new double[found.size()];
    Arrays.setAll(
        merits,
        index -> -found.get(index).violation() / Math.sqrt(found.get(index).items().length));
    List<Cut> cuts = new ArrayList<>();
    int[] uses = new int[items.size()];
    int tries = TRIES_PER_CUT * most;
    for (int index : IndexSort.ascending(merits)) {
      int[] chosen = found.get(index).items();
      // Cuts that share most of their items would do the same work.
      int used = 0;
      for (int item : chosen) {
        used += uses[item];
      }
      if (cuts.size() == most || tries == 0) {
        break;
      }
      if (used > USES_PER_ITEM * chosen.length) {
        continue;
      }
      tries--;
      Cut cut = cut(chosen);
      if (cut.scale() == 1 || cut.violation(support, support.primal) > WORTH_ADDING) {
        cuts.add(support.expand(cut, vertices));
        for (int item : chosen) {
          uses[item]++;
        }
      }
    }
    return cuts;
  }

  /**
   * Runs Gaussian elimination over GF(2) on the items in this order, and records dependent sets as
   * candidates. A row is a vector, followed by the set of pivots whose items add up to it.
   */
  private void eliminate(int[] ranked) {
    long[][] rowOf = new long[words * Long.SIZE][];
    int[] itemOf = new int[rowOf.length];
    for (int item : ranked) {
      long[] row = Arrays.copyOf(items.get(item).vector(), 2 * words);
      int pivot = reduce(row, rowOf);
      if (pivot >= 0) {
        row[words + (pivot >> 6)] ^= 1L << pivot;
        rowOf[pivot] = row;
        itemOf[pivot] = item;
      } else {
        consider(item, row, itemOf);
      }
    }
  }

  /** Reduces a row by the pivot rows. Returns its first bit with no pivot, or -1 if it vanishes. */
  private int reduce(long[] row, long[][] rowOf) {
    for (int word = 0; word < words; word++) {
      while (row[word] != 0) {
        int bit = word * Long.SIZE + Long.numberOfTrailingZeros(row[word]);
        if (rowOf[bit] == null) {
          return bit;
        }
        xor(row, rowOf[bit]);
      }
    }
    return -1;
  }

  private void consider(int last, long[] row, int[] itemOf) {
    int count = 1;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(row[words + word]);
    }
    int[] chosen = new int[count];
    chosen[0] = last;
    for (int word = 0, next = 1; word < words; word++) {
      for (long left = row[words + word]; left != 0; left &= left - 1) {
        chosen[next++] = itemOf[word * Long.SIZE + Long.numberOfTrailingZeros(left)];
      }
    }
    double violation = 1;
    int teeth = 0;
    long key = 0;
    for (int item : chosen) {
      violation -= items.get(item).weight();
      teeth += item < support.edges ? 0 : 1;
      key += Long.rotateLeft((item + 1) * 0x9E3779B97F4A7C15L, item);
    }
    if (teeth % 2 == 1 && violation > WORTH_ADDING) {
      candidates.putIfAbsent(key, new Candidate(chosen, violation));
    }
  }

  private Cut cut(int[] chosen) {
    BitSet border = new BitSet();
    Arrays.sort(chosen);
    for (int item : chosen) {
      for (int edge : items.get(item).edges()) {
        border.flip(edge);
      }
    }
    BitSet midway = new BitSet();
    for (int place = 1; place < support.vertices; place++) {
      int edge = treeEdge[order[place]];
      midway.set(order[place], midway.get(support.across(edge, order[place])) != border.get(edge));
    }
    // All gates start on the handle's side, so that an edge between two teeth seldom disagrees.
    BitSet handle = (BitSet) midway.clone();
    List<Tooth> teeth = new ArrayList<>();
    for (int item : chosen) {
      List<BitSet> parts = new ArrayList<>(items.get(item).parts());
      int passed = parts.size() / 2;
      if (parts.size() > 2 && !midway.intersects(parts.get(passed - 1))) {
        Collections.reverse(parts);
        passed = parts.size() - passed;
      }
      for (int part = 1; part < passed; part++) {
        handle.xor(parts.get(part));
      }
      if (!parts.isEmpty()) {
        teeth.add(new Tooth(parts));
      }
    }
    return new Cut(handle, teeth);
  }

  private static void xor(long[] sum, long[] vector) {
    for (int word = 0; word < vector.length; word++) {
      sum[word] ^= vector[word];
    }
  }
}

package solve.surveil;

/**
 * A maximum matching of a bipartite graph, by push-relabel (Kaya, Langguth, Manne and Uçar,
 * "Push-relabel based algorithms for the maximum transversal problem", 2013) from a greedy start
 * (Karp and Sipser, "Maximum matchings in sparse random graphs", 1981).
 *
 * <p>Each left vertex has a label, a lower bound on the matched edges of any alternating path from
 * it to an unmatched left vertex. An unmatched right vertex takes its neighbour with the lowest
 * label, whose old partner must then look again. Now and then a global relabelling, by
 * breadth-first search, makes all labels exact. It takes O(V·E) at worst, but long augmenting paths
 * cost it far less than they cost a search for whole paths.
 */
final class PushRelabel {
  static final int UNMATCHED = -1;
  private static final int UNREACHED = Integer.MAX_VALUE - 1;

  /** Offsets into {@code target}: v's neighbours are at {@code first[v] ≤ i < first[v + 1]}. */
  private final int[] first;

  private final int[] target;

  /** For each vertex, its partner or UNMATCHED. The right vertices follow the left ones. */
  private final int[] mate;

  private final int[] label;

  PushRelabel(int[] first, int[] target, int lefts) {
    this.first = first;
    this.target = target;
    mate = new int[first.length - 1];

    label = new int[lefts];

    matchGreedily();
    IntQueue unmatched = new IntQueue();
    for (int right = lefts; right < mate.length; right++) {
      if (mate[right] == UNMATCHED) {
        unmatched.add(right);
      }
    }
    int[] active = unmatched.toArray();
    int count = active.length;
    relabel();
    while (count > 0) {
      for (long pushes = 0; count > 0 && pushes <= lefts; ) {
        pushes += count;
        count = pushAll(active, count);
      }
      relabel();
    }
  }

  /** Returns the number of matched pairs. */
  int size() {
    int pairs = 0;
    for (int height : label) {
      pairs += height > 0 ? 1 : 0;
    }
    return pairs;
  }

  int mate(int vertex) {
    return mate[vertex];
  }

  /**
   * Returns whether a vertex is in one fixed maximum independent set. By König's theorem that is
   * the unmatched vertices and, of each pair, the left one if the last global relabelling reached
   * it, else the right one.
   */
  boolean isIndependent(int vertex) {
    return vertex < label.length
        ? label[vertex] != UNREACHED
        : mate[vertex] == UNMATCHED || label[mate[vertex]] == UNREACHED;
  }

  /**
   * Builds the initial matching by Karp-Sipser: a vertex with one free neighbour goes first, at no
   * loss. Meanwhile a free vertex's mate is {@code ~count} of its free neighbours, to save an
   * array.
   */
  private void matchGreedily() {
    IntQueue forced = new IntQueue();
    for (int vertex = 0; vertex < mate.length; vertex++) {
      mate[vertex] = ~(first[vertex + 1] - first[vertex]);
      if (mate[vertex] == ~1) {
        forced.add(vertex);
      }
    }
    for (int next = 0; next < label.length; ) {
      int vertex = forced.isEmpty() ? next++ : forced.removeFirst();
      if (mate[vertex] < ~0) {
        int edge = first[vertex];
        while (mate[target[edge]] >= 0) {
          edge++;
        }
        mate[vertex] = target[edge];
        mate[target[edge]] = vertex;
        leave(vertex, forced);
        leave(target[edge], forced);
      }
    }
    for (int vertex = 0; vertex < mate.length; vertex++) {
      mate[vertex] = Math.max(mate[vertex], UNMATCHED);
    }
  }

  /** Lowers the free degree of a matched vertex's free neighbours, and queues those left at 1. */
  private void leave(int vertex, IntQueue forced) {
    for (int edge = first[vertex]; edge < first[vertex + 1]; edge++) {
      if (mate[target[edge]] < 0 && ++mate[target[edge]] == ~1) {
        forced.add(target[edge]);
      }
    }
  }

  /**
   * Pushes from each active vertex, refills {@code active} with the vertices that lost their mates,
   * and returns their number.
   */
  private int pushAll(int[] active, int count) {
    int kept = 0;
    for (int index = 0; index < count; index++) {
      int loser = push(active[index]);
      if (loser != UNMATCHED) {
        active[kept++] = loser;
      }
    }
    return kept;
  }

  private int push(int right) {
    int best = UNMATCHED;
    int lowest = UNREACHED;
    int second = UNREACHED;
    for (int edge = first[right], end = first[right + 1]; edge < end; edge++) {
      int height = label[target[edge]];
      second = Math.min(second, Math.max(height, lowest));
      best = height < lowest ? target[edge] : best;
      lowest = Math.min(lowest, height);
    }
    if (best == UNMATCHED) {
      return UNMATCHED;
    }
    int loser = mate[best];
    if (loser != UNMATCHED) {
      mate[loser] = UNMATCHED;
    }
    mate[best] = right;
    mate[right] = best;
    label[best] = Math.min(UNREACHED, second + 1);
    return loser;
  }

  private void relabel() {
    IntQueue reached = new IntQueue();
    for (int left = 0; left < label.length; left++) {
      label[left] = mate[left] == UNMATCHED ? 0 : UNREACHED;
      if (label[left] == 0) {
        reached.add(left);
      }
    }
    while (!reached.isEmpty()) {
      reachFrom(reached.removeFirst(), reached);
    }
  }

  private void reachFrom(int left, IntQueue reached) {
    for (int edge = first[left], last = first[left + 1]; edge < last; edge++) {
      int next = mate[target[edge]];
      if (next != UNMATCHED && label[next] == UNREACHED) {
        label[next] = label[left] + 1;
        reached.add(next);
      }
    }
  }
}

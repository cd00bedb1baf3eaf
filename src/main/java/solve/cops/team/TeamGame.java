package solve.cops.team;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import solve.cops.bits.Bits;
import solve.cops.bits.Graph;

/**
 * Retrograde analysis of the game of K cops, which is polynomial for a fixed K (Berarducci and
 * Intrigila, "On the cop number of a graph", 1993). The cops stand on one of the {@link Multisets},
 * and each of those has a bit set of the robbers whom it beats. A round adds one move, and the last
 * round is the first in which some multiset beats them all.
 *
 * <p>The cops step one at a time, the one on the highest vertex first, so at degree D a position
 * has K·D successors to read, not D^K (Petr, Portier and Versteegen, "A faster algorithm for Cops
 * and Robbers", 2022). Halfway through a move, the cops are two multisets: those who have stepped,
 * and those who have not.
 */
public final class TeamGame {
  /** The least work, in words, that is worth sharing among cores. */
  private static final int WORTH_SHARING = 1 << 16;

  private static final int SHARES = 64;

  /** The work, in words, between two checks of the time budget. */
  private static final int SLICE = 1 << 23;

  private static final int NEVER = Integer.MAX_VALUE;

  /** A task on the indices from {@code from}, inclusive, to {@code to}, exclusive. */
  private interface RangeTask {
    void run(int from, int to);
  }

  final Multisets multisets;
  private final Budget budget;
  private final int vertices;
  private final int cops;

  /** The number of 64-bit words in each bit set of robber vertices. */
  private final int words;

  private final int[][] neighbours;
  private final long[] robberSteps;

  /** For each vertex, the indices of the non-zero words in its bit set of robber steps. */
  private final int[][] stepWords;

  /**
   * For each multiset, the robber vertices that lose with the cops to move. {@code trapped} holds
   * those that lose with the robber to move.
   */
  private final long[] beaten;

  private final long[] trapped;

  /** The won positions partway through the cops' move, by the parity of how many have stepped. */
  private final long[][] halfway = new long[2][];

  /** The capture times, if kept: table b holds bit b of each beaten position's time. */
  private final List<long[]> moveBits = new ArrayList<>();

  private int round;
  private volatile boolean grew = true;

  private int[] start = {};

  /** Whether the current round finds a start, so that {@code trapped} needs no more updates. */
  private volatile boolean isLast;

  /** Solves the game, for fewer cops than vertices. Only {@code keepsMoves} keeps capture times. */
  public TeamGame(Graph graph, boolean robberMayWait, int cops, boolean keepsMoves, Budget budget) {
    this(graph, robberMayWait, cops, keepsMoves, budget, new long[0]);
  }

  /** Solves the game in which the robber also loses on the bit set of {@code guarded} vertices. */
  TeamGame(
      Graph graph,
      boolean robberMayWait,
      int cops,
      boolean keepsMoves,
      Budget budget,
      long[] guarded) {
    this.budget = budget;
    this.cops = cops;
    vertices = graph.vertices();
    words = Bits.words(vertices);
    int[] sizes = halfwaySizes(keepsMoves);
    multisets = new Multisets(vertices, cops);
    neighbours = new int[vertices][];
    stepWords = new int[vertices][];
    robberSteps = new long[vertices * words];
    for (int vertex = 0; vertex < vertices; vertex++) {
      neighbours[vertex] = graph.neighbours(vertex);
      System.arraycopy(graph.row(vertex), 0, robberSteps, vertex * words, words);
      robberSteps[vertex * words + (vertex >> 6)] |= robberMayWait ? 1L << vertex : 0;
      int first = vertex * words;
      stepWords[vertex] =
          IntStream.range(0, words).filter(word -> robberSteps[first + word] != 0).toArray();
    }
    halfway[0] = new long[sizes[0]];
    budget.checkTime();
    halfway[1] = new long[sizes[1]];
    budget.checkTime();
    beaten = new long[multisets.count(cops) * words];
    System.arraycopy(guarded, 0, halfway[0], 0, guarded.length);
    occupy(halfway[0]);
    trapped = Arrays.copyOf(halfway[0], beaten.length);
    share(multisets.count(cops), beaten.length, this::recordWins);
    while (grew && start.length == 0) {
      grew = false;
      if (Integer.bitCount(++round) == 1 && keepsMoves) {
        moveBits.add(new long[beaten.length]);
      }
      playRound();
    }
    assert check();
  }

  /** Estimates the words that one round reads: each step of each cop reads a halfway table. */
  static double workPerRound(Graph graph, int cops) {
    int vertices = graph.vertices();
    double positions = 0;
    for (int stepped = 0; stepped < cops; stepped++) {
      positions +=
          Multisets.estimate(vertices, stepped) * Multisets.estimate(vertices, cops - stepped);
    }
    long steps = vertices;
    for (int vertex = 0; vertex < vertices; vertex++) {
      for (long word : graph.row(vertex)) {
        steps += Long.bitCount(word);
      }
    }
    return positions * Bits.words(vertices) * steps / vertices;
  }

  /** Returns whether the start, if one was found, beats the robber on every vertex. */
  private boolean check() {
    return !copsWin()
        || IntStream.range(0, vertices)
            .allMatch(robber -> moves(multisets.rank(start), robber) != NEVER);
  }

  /**
   * Returns the lengths of the two halfway tables, after checking that the whole game fits the heap
   * with five {@code moveBits} tables.
   */
  private int[] halfwaySizes(boolean keepsMoves) {
    double[] sizes = new double[2];
    double joined = 0;
    for (int stepped = 0; stepped < cops; stepped++) {
      double count = Multisets.estimate(vertices, stepped);
      sizes[stepped % 2] =
          Math.max(
              sizes[stepped % 2], count * Multisets.estimate(vertices, cops - stepped) * words);
      joined += count * vertices;
    }
    double tables = (keepsMoves ? 7 : 2) * Multisets.estimate(vertices, cops) * words;
    Budget.checkMemory(
        cops,
        vertices,
        Long.BYTES * (sizes[0] + sizes[1] + tables) + Integer.BYTES * joined,
        Math.max(sizes[0], sizes[1]));
    return new int[] {(int) Math.round(sizes[0]), (int) Math.round(sizes[1])};
  }

  /** Returns whether some start beats every robber. */
  public boolean copsWin() {
    return start.length > 0;
  }

  /** Returns the lexicographically lowest start that wins fastest; empty if the robber escapes. */
  public int[] start() {
    return start;
  }

  /**
   * Passes {@code action} each team, ascending, with the robber vertices that escape it when the
   * cops are to move. Call it only if the cops do not win.
   */
  public void forEachEscape(BiConsumer<int[], BitSet> action) {
    for (int multiset = 0; multiset < multisets.count(cops); multiset++) {
      BitSet safe =
          BitSet.valueOf(Arrays.copyOfRange(beaten, multiset * words, (multiset + 1) * words));
      safe.flip(0, vertices);
      action.accept(multisets.unrank(multiset), safe);
    }
  }

  /**
   * Returns the moves that a multiset needs to catch the robber, or NEVER if the best start needs
   * fewer or the robber escapes. The count is 0 unless capture times were kept.
   */
  int moves(int multiset, int robber) {
    int at = multiset * words + (robber >> 6);
    int moves = 0;
    for (int bit = 0; bit < moveBits.size(); bit++) {
      moves |= (int) (moveBits.get(bit)[at] >>> robber & 1) << bit;
    }
    return (beaten[at] >>> robber & 1) == 0 ? NEVER : moves;
  }

  /**
   * Fills {@code table} with the captures: each multiset gets its own vertices and the guarded
   * ones, which are the table's first set. Each size is built in place from the one below, so the
   * highest ranks go first.
   */
  private void occupy(long[] table) {
    for (int size = 1; size <= cops; size++) {
      for (int top = vertices - 1; top >= 0; top--) {
        int first = multisets.below(size, top);
        int count = multisets.below(size - 1, top + 1);
        System.arraycopy(table, 0, table, first * words, count * words);
        for (int multiset = first; multiset < first + count; multiset++) {
          table[multiset * words + (top >> 6)] |= 1L << top;
        }
      }
    }
  }

  private void playRound() {
    for (int stepped = cops - 1; stepped >= 0; stepped--) {
      int done = stepped;
      long work = (long) multisets.count(done) * multisets.count(cops - done) * words;
      share(multisets.count(done) * vertices, work, (from, to) -> stepBack(done, from, to));
    }
    share(multisets.count(cops), beaten.length, this::lookForAStart);
    share(multisets.count(cops), beaten.length, this::recordWins);
  }

  /**
   * Computes a range of the halfway table in which {@code stepped} cops have stepped, from the
   * table one step later. Each index is a multiset of those cops, and the vertex of the next. The
   * multisets of the other cops, who stand no higher, are contiguous in both tables.
   */
  private void stepBack(int stepped, int from, int to) {
    long[] before = halfway[stepped % 2];
    long[] after = stepped + 1 == cops ? trapped : halfway[(stepped + 1) % 2];
    int others = cops - stepped - 1;
    int stride = multisets.count(others) * words;
    for (int index = from, multiset = from / vertices, top = from % vertices; index < to; index++) {
      int target =
          (multiset * multisets.count(others + 1) + multisets.below(others + 1, top)) * words;
      int length = multisets.below(others, top + 1) * words;
      int source = multisets.with(stepped, multiset, top) * stride;
      if (length == 1) {
        long robbers = after[source];
        for (int next : neighbours[top]) {
          robbers |= after[multisets.with(stepped, multiset, next) * stride];
        }
        before[target] = robbers;
      } else {
        System.arraycopy(after, source, before, target, length);
        for (int next : neighbours[top]) {
          or(before, target, after, multisets.with(stepped, multiset, next) * stride, length);
        }
      }
      if (++top == vertices) {
        top = 0;
        multiset++;
      }
    }
  }

  private static void or(long[] into, int target, long[] from, int source, int length) {
    for (int word = 0; word < length; word++) {
      into[target + word] |= from[source + word];
    }
  }

  private void lookForAStart(int from, int to) {
    long[] wins = halfway[0];
    for (int multiset = from; multiset < to; multiset++) {
      int count = 0;
      for (int word = 0; word < words && count == Long.SIZE * word; word++) {
        count += Long.bitCount(wins[multiset * words + word]);
      }
      if (count == vertices) {
        isLast = true;
        return;
      }
    }
  }

  /**
   * Records this round's wins for a range of multisets, and updates {@code trapped} and the start.
   * Only the neighbours of a newly beaten robber vertex can have lost their last escape.
   */
  private void recordWins(int from, int to) {
    long[] suspects = new long[words];
    boolean any = false;
    for (int multiset = from; multiset < to; multiset++) {
      int count = 0;
      boolean isNew = false;
      for (int word = 0, at = multiset * words; word < words; word++, at++) {
        long fresh = halfway[0][at] & ~beaten[at];
        if (fresh != 0) {
          isNew = true;
          beat(at, word, fresh, suspects);
        }
        count += Long.bitCount(beaten[at]);
      }
      if (isNew) {
        any = true;
        trap(multiset * words, suspects);
        if (count == vertices) {
          offer(multisets.unrank(multiset));
        }
      }
    }
    if (any) {
      grew = true;
    }
  }

  private void beat(int at, int word, long robbers, long[] suspects) {
    beaten[at] |= robbers;
    for (int bit = 0; bit < moveBits.size(); bit++) {
      moveBits.get(bit)[at] |= (round >> bit & 1) * robbers;
    }
    for (long left = isLast ? 0 : robbers; left != 0; left &= left - 1) {
      int robber = Bits.lowest(word, left);
      for (int other : stepWords[robber]) {
        suspects[other] |= robberSteps[robber * words + other];
      }
    }
  }

  /**
   * Marks as trapped the suspects with no escape from the multiset whose words begin at {@code
   * first}, and empties {@code suspects}.
   */
  private void trap(int first, long[] suspects) {
    for (int word = 0; word < words; word++) {
      long caught = 0;
      for (long left = suspects[word] & ~trapped[first + word]; left != 0; left &= left - 1) {
        int robber = Bits.lowest(word, left);
        int[] used = stepWords[robber];
        long escapes = 0;
        for (int at = 0; at < used.length && escapes == 0; at++) {
          escapes = robberSteps[robber * words + used[at]] & ~beaten[first + used[at]];
        }
        caught |= escapes == 0 ? Long.lowestOneBit(left) : 0;
      }
      trapped[first + word] |= caught;
      suspects[word] = 0;
    }
  }

  private synchronized void offer(int[] team) {
    if (start.length == 0 || Arrays.compare(team, start) < 0) {
      start = team;
    }
  }

  /**
   * Runs the task on the indices below {@code count}, in parallel if the work is large. The ranges
   * write to different places, so the scheduling cannot affect the result.
   */
  private void share(int count, long work, RangeTask task) {
    long shares = SHARES * (1 + work / SLICE);
    if (work < WORTH_SHARING) {
      budget.checkTime();
      task.run(0, count);
      return;
    }
    for (long first = 0; first < shares; first += SHARES) {
      budget.checkTime();
      LongStream.range(first, first + SHARES)
          .parallel()
          .forEach(
              share ->
                  task.run((int) (count * share / shares), (int) (count * (share + 1) / shares)));
    }
  }
}

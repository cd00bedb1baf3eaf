package solve.cops.retrograde;

import static solve.cops.retrograde.TwoLevelBitSet.NONE;

import solve.cops.bits.Bits;
import solve.cops.bits.Graph;

/**
 * Retrograde analysis of the game of one cop: works backwards from the captures to every position
 * that the cop wins, a round for each move (Thompson, "Retrograde analysis of certain endgames",
 * 1986).
 *
 * <p>A position (cop, robber) is <em>won</em> if the cop, to move, can force a capture, and
 * <em>trapped</em> if the cop can do so with the robber to move. A position is trapped once all the
 * robber's steps lead to won positions, and won, one move later, once one of the cop's steps leads
 * to a trapped one.
 *
 * <p>Each position is won once and trapped once, and either event costs one pass over a {@link
 * TwoLevelBitSet}. That makes O(N³/64) time, O(N·M) on sparse graphs, and about 4 N² bytes.
 *
 * <p>If the robber may wait, the cop wins on exactly the dismantlable graphs (Nowakowski and
 * Winkler, "Vertex-to-vertex pursuit in a graph", 1983). Dismantling gives no capture times,
 * though, and does not decide the game in which the robber must move.
 */
public final class Retrograde {
  /** The capture time of a position that the cop does not win. */
  public static final int NEVER = CaptureTimes.NEVER;

  private final int vertices;

  /** Each vertex's new number from {@link Renumbering}. All private members use the new numbers. */
  private final int[] rank;

  /** For each vertex, where the cop (and, in the next field, the robber) can be one turn later. */
  private final TwoLevelBitSet[] copSteps;

  private final TwoLevelBitSet[] robberSteps;

  /** For each word of 64 vertices, the union of their robber steps, so one test can serve all. */
  private final TwoLevelBitSet[] wordSteps;

  /** For each cop vertex, the robber vertices not beaten up to and including this round. */
  private final TwoLevelBitSet[] unbeaten;

  /** For each cop vertex, how many robber vertices are still unbeaten after the next round. */
  private final int[] survivors;

  /** For each robber vertex, the cop vertices that still do not beat it after the next round. */
  private final TwoLevelBitSet[] notYetWinning;

  /** For each cop vertex, the robber vertices that are neither trapped nor in {@code suspects}. */
  private final TwoLevelBitSet[] untrapped;

  /** For the current cop vertex, the robber vertices that may just have lost their last escape. */
  private final TwoLevelBitSet suspects;

  /**
   * For each position, the index of the word of the robber's steps that last held an escape. Won
   * positions stay won, so the words before it are never read again.
   */
  private final byte[] lastEscape;

  private final CaptureTimes table;

  /** For each cop vertex, the robber vertices that it first beats in the next round. */
  private TwoLevelBitSet[] nextRound;

  private boolean hasNextRound;
  private int start = -1;

  /** Runs the analysis. Unless {@code everyPosition}, stops at the round that finds a start. */
  public Retrograde(Graph graph, boolean robberMayWait, boolean everyPosition) {
    Renumbering renumbering = new Renumbering(graph);
    rank = renumbering.rank;
    vertices = renumbering.rows.length;
    copSteps = TwoLevelBitSet.neighbourhoods(renumbering.rows, true);
    robberSteps = robberMayWait ? copSteps : TwoLevelBitSet.neighbourhoods(renumbering.rows, false);
    wordSteps = TwoLevelBitSet.unionsByWord(robberSteps);
    unbeaten = TwoLevelBitSet.oneForEach(vertices, true);
    notYetWinning = TwoLevelBitSet.oneForEach(vertices, true);
    untrapped = TwoLevelBitSet.oneForEach(vertices, true);
    nextRound = TwoLevelBitSet.oneForEach(vertices, false);
    suspects = new TwoLevelBitSet(vertices);
    survivors = new int[vertices];
    lastEscape = new byte[vertices * vertices];
    table = new CaptureTimes(vertices);
    run(everyPosition);
    assert check();
  }

  /** Returns the cop's best {@link #start}, skipping the tables if the graph is small. */
  public static int bestStart(Graph graph, boolean robberMayWait) {
    return graph.vertices() <= OneWordRetrograde.MAX_VERTICES
        ? OneWordRetrograde.bestStart(graph, robberMayWait)
        : new Retrograde(graph, robberMayWait, false).start();
  }

  /** Returns the fewest moves in which the cop, to move, forces a capture, or {@link #NEVER}. */
  public int moves(int cop, int robber) {
    boolean areTwins = cop != robber && rank[cop] == rank[robber];
    return areTwins ? 1 : table.get(rank[cop], rank[robber]);
  }

  /** Returns the lowest vertex from which the cop wins in the fewest moves, or -1 if none wins. */
  public int start() {
    return start;
  }

  /** Returns whether the table agrees that the start wins or, with none, that no vertex does. */
  private boolean check() {
    if (start >= 0) {
      return winsFrom(start);
    }
    for (int cop = 0; cop < rank.length; cop++) {
      if (winsFrom(cop)) {
        return false;
      }
    }
    return true;
  }

  private boolean winsFrom(int cop) {
    for (int robber = 0; robber < rank.length; robber++) {
      if (moves(cop, robber) == NEVER) {
        return false;
      }
    }
    return true;
  }

  private void run(boolean everyPosition) {
    for (int vertex = 0; vertex < vertices; vertex++) {
      survivors[vertex] += vertices;
      win(vertex >> 6, 1L << vertex, vertex);
    }
    TwoLevelBitSet[] round = TwoLevelBitSet.oneForEach(vertices, false);
    for (int moves = 0; hasNextRound; moves++) {
      TwoLevelBitSet[] emptied = round;
      round = nextRound;
      nextRound = emptied;
      hasNextRound = false;
      start = start < 0 ? firstWinningVertex() : start;
      if (start >= 0 && !everyPosition) {
        // Of this round, best play needs only the positions with the cop on the start.
        recordWins(rank[start], round[rank[start]], moves);
        return;
      }
      playRound(round, moves);
    }
  }

  private int firstWinningVertex() {
    for (int cop = 0; cop < rank.length; cop++) {
      if (survivors[rank[cop]] == 0) {
        return cop;
      }
    }
    return -1;
  }

  private void playRound(TwoLevelBitSet[] round, int moves) {
    for (int cop = 0; cop < vertices; cop++) {
      if (moves == 0) {
        // A robber on the cop's vertex is caught, whoever is to move.
        untrapped[cop].remove(cop >> 6, 1L << cop);
        trap(cop, cop);
      }
      recordWins(cop, round[cop], moves);
      examineSuspects(cop);
    }
  }

  /**
   * Empties {@code beaten} into the table, and marks its vertices' untrapped neighbours as
   * suspects, since only those can have lost their last escape.
   */
  private void recordWins(int cop, TwoLevelBitSet beaten, int moves) {
    for (int word = beaten.firstWord(); word != NONE; word = beaten.firstWord()) {
      long robbers = beaten.take(word);
      unbeaten[cop].remove(word, robbers);
      table.set(cop, word, robbers, moves);
      if (robbers == -1L) {
        suspect(wordSteps[word], untrapped[cop]);
      } else {
        for (; robbers != 0; robbers &= robbers - 1) {
          suspect(robberSteps[Bits.lowest(word, robbers)], untrapped[cop]);
        }
      }
    }
  }

  private void suspect(TwoLevelBitSet neighbours, TwoLevelBitSet free) {
    for (int word = neighbours.firstSharedWord(free, 0);
        word != NONE;
        word = neighbours.firstSharedWord(free, word + 1)) {
      long moved = neighbours.words[word] & free.words[word];
      free.remove(word, moved);
      suspects.add(word, moved);
    }
  }

  private void examineSuspects(int cop) {
    for (int word = suspects.firstWord(); word != NONE; word = suspects.firstWord()) {
      long robbers = suspects.take(word);
      long free =
          wordSteps[word].firstSharedWord(unbeaten[cop], 0) == NONE
              ? 0
              : escaping(cop, word, robbers);
      if (free != 0) {
        untrapped[cop].add(word, free);
      }
      for (long caught = robbers & ~free; caught != 0; caught &= caught - 1) {
        trap(cop, Bits.lowest(word, caught));
      }
    }
  }

  private long escaping(int cop, int word, long robbers) {
    long free = 0;
    for (long left = robbers; left != 0; left &= left - 1) {
      int robber = Bits.lowest(word, left);
      int escape =
          robberSteps[robber].firstSharedWord(unbeaten[cop], lastEscape[cop * vertices + robber]);
      if (escape != NONE) {
        lastEscape[cop * vertices + robber] = (byte) escape;
        free |= 1L << robber;
      }
    }
    return free;
  }

  /** Handles a newly trapped position: every cop one step away wins in the next round. */
  private void trap(int cop, int robber) {
    TwoLevelBitSet steps = copSteps[cop];
    TwoLevelBitSet cops = notYetWinning[robber];
    for (int word = steps.firstSharedWord(cops, 0);
        word != NONE;
        word = steps.firstSharedWord(cops, word + 1)) {
      win(word, steps.words[word] & cops.words[word], robber);
    }
  }

  /** Records that {@code cops}, one word of a bit set, beat this robber in the next round. */
  private void win(int word, long cops, int robber) {
    notYetWinning[robber].remove(word, cops);
    hasNextRound = true;
    for (long left = cops; left != 0; left &= left - 1) {
      int cop = Bits.lowest(word, left);
      survivors[cop]--;
      nextRound[cop].add(robber >> 6, 1L << robber);
    }
  }
}

package solve.cops;

import static solve.cops.CornerSet.NONE;

/**
 * Works backwards from the captures to every position that the cop wins, a round for each move.
 *
 * <p>A position (cop, robber) is <em>won</em> if she catches him when it is her turn, and
 * <em>trapped</em> if she does when it is his. It is trapped once all his steps lead to won
 * positions, and won, one move later, once one of her steps leads to a trapped one.
 *
 * <p>Each position is won once and trapped once, and either event costs one pass over a {@link
 * CornerSet}. That makes O(N³/64) time, O(N·M) on sparse maps, and about 4 N² bytes.
 */
final class Retrograde {
  private final int corners;

  /** The {@link Renumbering} of the map. All private members use the new numbers. */
  private final int[] rank;

  /** For each corner, where either side can be after one turn. */
  private final CornerSet[] copSteps;

  private final CornerSet[] robberSteps;

  /** For each word of corners, all the robber's steps from them: one test often serves all 64. */
  private final CornerSet[] wordSteps;

  /** For each cop, the robbers not beaten in the rounds up to this one. */
  private final CornerSet[] unbeaten;

  /** For each cop, how many robbers are not beaten in the next round either. */
  private final int[] survivors;

  /** For each robber, the cops who do not beat him in the rounds up to the next one. */
  private final CornerSet[] harmless;

  /** For each cop, the robbers who are neither trapped nor among the {@code suspects}. */
  private final CornerSet[] untrapped;

  /** For the cop in hand, the robbers who may just have lost their last escape. */
  private final CornerSet suspects;

  /**
   * For each position, the word of the robber's steps in which he last found an escape. Won
   * positions stay won, so the words before it are never read again.
   */
  private final byte[] lastEscape;

  private final MoveTable table;

  /** For each cop, the robbers whom she beats in the next round. */
  private CornerSet[] nextRound;

  private boolean hasNextRound;
  private int start = -1;

  /** With {@code everyPosition} false, stops after the round in which a start is found. */
  Retrograde(CityMap map, Rules rules, boolean everyPosition) {
    Renumbering renumbering = new Renumbering(map);
    rank = renumbering.rank;
    corners = renumbering.rows.length;
    copSteps = CornerSet.steps(renumbering.rows, true);
    robberSteps =
        rules == Rules.ROBBER_MAY_WAIT ? copSteps : CornerSet.steps(renumbering.rows, false);
    wordSteps = CornerSet.unionsByWord(robberSteps);
    unbeaten = CornerSet.oneForEach(corners, true);
    harmless = CornerSet.oneForEach(corners, true);
    untrapped = CornerSet.oneForEach(corners, true);
    nextRound = CornerSet.oneForEach(corners, false);
    suspects = new CornerSet(corners);
    survivors = new int[corners];
    lastEscape = new byte[corners * corners];
    table = new MoveTable(corners);
    run(everyPosition);
  }

  /** The fewest moves in which she is sure to catch him, or {@link MoveTable#NEVER}. */
  int moves(int cop, int robber) {
    boolean areTwins = cop != robber && rank[cop] == rank[robber];
    return areTwins ? 1 : table.get(rank[cop], rank[robber]);
  }

  /** The lowest corner from which she wins in the fewest moves, or -1. */
  int start() {
    return start;
  }

  private void run(boolean everyPosition) {
    for (int corner = 0; corner < corners; corner++) {
      survivors[corner] += corners;
      win(corner >> 6, 1L << corner, corner);
    }
    CornerSet[] round = CornerSet.oneForEach(corners, false);
    for (int moves = 0; hasNextRound; moves++) {
      CornerSet[] emptied = round;
      round = nextRound;
      nextRound = emptied;
      hasNextRound = false;
      start = start < 0 ? firstWinningCorner() : start;
      if (start >= 0 && !everyPosition) {
        // Of this round, best play needs only the positions in which she has just started.
        recordWins(rank[start], round[rank[start]], moves);
        return;
      }
      playRound(round, moves);
    }
  }

  private int firstWinningCorner() {
    for (int cop = 0; cop < rank.length; cop++) {
      if (survivors[rank[cop]] == 0) {
        return cop;
      }
    }
    return -1;
  }

  private void playRound(CornerSet[] round, int moves) {
    for (int cop = 0; cop < corners; cop++) {
      if (moves == 0) {
        // He is caught on her corner whoever is to move.
        untrapped[cop].remove(cop >> 6, 1L << cop);
        trap(cop, cop);
      }
      recordWins(cop, round[cop], moves);
      examineSuspects(cop);
    }
  }

  /** Empties {@code beaten}. Only their neighbours can have lost their last escape. */
  private void recordWins(int cop, CornerSet beaten, int moves) {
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

  private void suspect(CornerSet neighbours, CornerSet free) {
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
          robberSteps[robber].firstSharedWord(unbeaten[cop], lastEscape[cop * corners + robber]);
      if (escape != NONE) {
        lastEscape[cop * corners + robber] = (byte) escape;
        free |= 1L << robber;
      }
    }
    return free;
  }

  private void trap(int cop, int robber) {
    CornerSet steps = copSteps[cop];
    CornerSet cops = harmless[robber];
    for (int word = steps.firstSharedWord(cops, 0);
        word != NONE;
        word = steps.firstSharedWord(cops, word + 1)) {
      win(word, steps.words[word] & cops.words[word], robber);
    }
  }

  /** Takes the cops as one word of a bit set. */
  private void win(int word, long cops, int robber) {
    harmless[robber].remove(word, cops);
    hasNextRound = true;
    for (long left = cops; left != 0; left &= left - 1) {
      int cop = Bits.lowest(word, left);
      survivors[cop]--;
      nextRound[cop].add(robber >> 6, 1L << robber);
    }
  }
}

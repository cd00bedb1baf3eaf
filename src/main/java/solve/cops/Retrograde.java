package solve.cops;

import java.util.Arrays;

/**
 * Works backwards from the captures to every position that the cop wins, a round for each move.
 *
 * <p>A position (cop, robber) is <em>won</em> if she catches him when it is her turn, and
 * <em>trapped</em> if she does when it is his. It is trapped once all his steps lead to won
 * positions, and won, one move later, once one of her steps leads to a trapped one.
 *
 * <p>Each position is won once and trapped once, and either event costs one pass over a row of
 * {@link Steps}. That makes O(N³/64) time, O(N·M) on sparse maps, and about 4 N² bytes.
 */
final class Retrograde {
  private final int corners;
  private final int words;
  private final Steps copSteps;
  private final Steps robberSteps;
  private final MoveTable table;

  /** For each cop, the robbers beaten in the rounds up to this one. */
  private final long[] wonByCop;

  /** For each robber, the cops who beat him in the rounds up to the next one. */
  private final long[] wonByRobber;

  /** For each cop, the trapped robbers. */
  private final long[] trapped;

  /** For each cop, how many robbers {@code wonByRobber} does not yet have her beat. */
  private final int[] unbeaten;

  /**
   * For each position, how many leading entries of the robber's steps hold no escape. Won positions
   * stay won, so these entries are never read again.
   */
  private final byte[][] exhausted;

  /** The robbers just beaten by the cop in hand. */
  private final int[] beaten;

  /** Their neighbours as a bit set, and which of its words are non-zero. */
  private final long[] suspects;

  private final int[] suspectWords;

  private Frontier nextRound;
  private int start = -1;

  /** With {@code everyPosition} false, stops after the round in which a start is found. */
  Retrograde(Steps copSteps, Steps robberSteps, boolean everyPosition) {
    this.copSteps = copSteps;
    this.robberSteps = robberSteps;
    corners = copSteps.first.length - 1;
    words = Bits.words(corners);
    table = new MoveTable(corners);
    wonByCop = new long[corners * words];
    wonByRobber = new long[corners * words];
    trapped = new long[corners * words];
    unbeaten = new int[corners];
    exhausted = new byte[corners][corners];
    beaten = new int[corners];
    suspects = new long[words];
    suspectWords = new int[words];
    nextRound = new Frontier(corners);
    run(everyPosition);
  }

  MoveTable table() {
    return table;
  }

  /** The lowest corner from which she wins in the fewest moves, or -1. */
  int start() {
    return start;
  }

  private void run(boolean everyPosition) {
    Arrays.fill(unbeaten, corners);
    for (int corner = 0; corner < corners; corner++) {
      win(corner, corner);
    }
    Frontier round = new Frontier(corners);
    for (int moves = 0; !nextRound.isEmpty(); moves++) {
      Frontier emptied = round;
      round = nextRound;
      nextRound = emptied;
      if (start < 0) {
        start = firstWinningCorner();
      }
      playRound(round, moves, everyPosition || start < 0);
    }
  }

  private int firstWinningCorner() {
    for (int cop = 0; cop < corners; cop++) {
      if (unbeaten[cop] == 0) {
        return cop;
      }
    }
    return -1;
  }

  private void playRound(Frontier round, int moves, boolean goOn) {
    while (!round.isEmpty()) {
      int cop = round.takeCop();
      int count = round.takeRobbers(cop, beaten);
      record(cop, count, moves);
      if (goOn) {
        if (moves == 0) {
          trap(cop, cop);
        }
        findTrapped(cop, count);
      }
    }
  }

  private void record(int cop, int count, int moves) {
    for (int index = 0; index < count; index++) {
      int robber = beaten[index];
      wonByCop[cop * words + (robber >> 6)] |= 1L << robber;
      table.set(cop, robber, moves);
    }
  }

  /**
   * Only a neighbour of a robber just beaten can have lost his last escape. Where listing those
   * neighbours would cost more than looking at every robber, every robber is looked at.
   */
  private void findTrapped(int cop, int count) {
    int listed = 0;
    for (int index = 0; index < count && listed <= corners; index++) {
      listed += robberSteps.first[beaten[index] + 1] - robberSteps.first[beaten[index]];
    }
    if (listed > corners) {
      for (int word = 0; word < words; word++) {
        examine(cop, word, robberSteps.reachable[word]);
      }
      return;
    }
    int used = 0;
    for (int index = 0; index < count; index++) {
      used = addSuspects(beaten[index], used);
    }
    for (int index = 0; index < used; index++) {
      int word = suspectWords[index];
      examine(cop, word, suspects[word]);
      suspects[word] = 0;
    }
  }

  private int addSuspects(int robber, int alreadyUsed) {
    int used = alreadyUsed;
    int end = robberSteps.first[robber + 1];
    for (int entry = robberSteps.first[robber]; entry < end; entry++) {
      int word = robberSteps.word[entry];
      if (suspects[word] == 0) {
        suspectWords[used++] = word;
      }
      suspects[word] |= robberSteps.bits[entry];
    }
    return used;
  }

  private void examine(int cop, int word, long robbers) {
    for (long left = robbers & ~trapped[cop * words + word]; left != 0; left &= left - 1) {
      int robber = Bits.lowest(word, left);
      if (!canEscape(cop, robber)) {
        trap(cop, robber);
      }
    }
  }

  private boolean canEscape(int cop, int robber) {
    int first = robberSteps.first[robber];
    int end = robberSteps.first[robber + 1];
    for (int entry = first + exhausted[cop][robber]; entry < end; entry++) {
      if ((robberSteps.bits[entry] & ~wonByCop[cop * words + robberSteps.word[entry]]) != 0) {
        exhausted[cop][robber] = (byte) (entry - first);
        return true;
      }
    }
    return false;
  }

  private void trap(int cop, int robber) {
    trapped[cop * words + (robber >> 6)] |= 1L << robber;
    int end = copSteps.first[cop + 1];
    for (int entry = copSteps.first[cop]; entry < end; entry++) {
      int word = copSteps.word[entry];
      long winners = copSteps.bits[entry] & ~wonByRobber[robber * words + word];
      for (; winners != 0; winners &= winners - 1) {
        win(Bits.lowest(word, winners), robber);
      }
    }
  }

  private void win(int cop, int robber) {
    wonByRobber[robber * words + (cop >> 6)] |= 1L << cop;
    unbeaten[cop]--;
    nextRound.add(cop, robber);
  }
}

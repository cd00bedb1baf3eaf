package solve.cops;

import solve.cops.retrograde.Retrograde;

/** Both sides' best moves, read off a {@link Retrograde} analysis. Ties go to the lowest corner. */
final class BestPlay implements Analysis {
  private final CityMap map;
  private final Rules rules;
  private final Retrograde analysis;
  private final int copStart;

  /** The robber's steps from each vertex, cached because a table of moves needs each N times. */
  private final int[][] knownSteps;

  /**
   * Analyses the map. With {@code everyPosition} false, the moves are optimal only while the cop
   * plays optimally from the best start, since such play never reaches a slower position.
   */
  BestPlay(CityMap map, Rules rules, boolean everyPosition) {
    this.map = map;
    this.rules = rules;
    analysis = new Retrograde(map.graph(), rules.robberMayWait(), everyPosition);
    knownSteps = new int[map.corners()][];
    copStart = analysis.start();
  }

  @Override
  public int moves(int cop, int robber) {
    return analysis.moves(cop, robber);
  }

  @Override
  public int copStart() {
    return copStart;
  }

  /** Returns the number of moves that the cop needs from the best start against the best robber. */
  int guaranteedMoves() {
    return analysis.moves(copStart, start(copStart));
  }

  @Override
  public int copMove(int cop, int robber) {
    int moves = analysis.moves(cop, robber);
    int[] steps = map.graph().neighbourhood(cop, true);
    for (int next : steps) {
      if (next == robber) {
        return next;
      }
    }
    int[] replies = robberSteps(robber);
    for (int next : steps) {
      if (moves != NEVER && beatsAll(next, replies, moves - 1)) {
        return next;
      }
    }
    throw new IllegalStateException("no winning move from " + cop + " against " + robber);
  }

  private synchronized int[] robberSteps(int robber) {
    if (knownSteps[robber] == null) {
      knownSteps[robber] = rules.steps(map, robber);
    }
    return knownSteps[robber];
  }

  private boolean beatsAll(int cop, int[] robbers, int moves) {
    for (int robber : robbers) {
      if (analysis.moves(cop, robber) > moves) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int start(int cop) {
    int best = 0;
    for (int robber = 1; robber < map.corners() && analysis.moves(cop, best) != NEVER; robber++) {
      if (analysis.moves(cop, robber) > analysis.moves(cop, best)) {
        best = robber;
      }
    }
    return best;
  }

  @Override
  public int move(int cop, int robber) {
    int best = robber;
    int longest = -1;
    for (int next : robberSteps(robber)) {
      int moves = analysis.moves(cop, next);
      if (moves > longest) {
        best = next;
        longest = moves;
      }
    }
    return best;
  }
}

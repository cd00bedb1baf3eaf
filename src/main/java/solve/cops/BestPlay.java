package solve.cops;

/** Both sides' best moves, read off a {@link Retrograde} analysis. Ties go to the lowest corner. */
final class BestPlay implements Robber {
  private final int corners;
  private final Steps copSteps;
  private final Steps robberSteps;
  private final MoveTable table;
  private final int copStart;

  /**
   * With {@code everyPosition} false, the moves are best only while the cop plays hers from her
   * best start: she never lets the count rise, so the slower positions need no analysis.
   */
  BestPlay(CityMap map, Rules rules, boolean everyPosition) {
    corners = map.corners();
    copSteps = new Steps(map, true);
    robberSteps = rules == Rules.ROBBER_MAY_WAIT ? copSteps : new Steps(map, false);
    Retrograde analysis = new Retrograde(copSteps, robberSteps, everyPosition);
    table = analysis.table();
    copStart = analysis.start();
  }

  /** Her best start, or -1 if he can escape. */
  int copStart() {
    return copStart;
  }

  /** The moves that she needs from her best start against the best robber. */
  int guaranteedMoves() {
    return table.get(copStart, start(copStart));
  }

  /** Her best move in a won position. */
  int copMove(int cop, int robber) {
    int moves = table.get(cop, robber);
    int[] steps = copSteps.from(cop);
    for (int next : steps) {
      if (next == robber) {
        return next;
      }
    }
    int[] replies = robberSteps.from(robber);
    for (int next : steps) {
      if (beatsAll(next, replies, moves - 1)) {
        return next;
      }
    }
    throw new IllegalStateException("no winning move from " + cop + " against " + robber);
  }

  private boolean beatsAll(int cop, int[] robbers, int moves) {
    for (int robber : robbers) {
      if (table.get(cop, robber) > moves) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int start(int cop) {
    int best = 0;
    for (int robber = 1; robber < corners && table.get(cop, best) != MoveTable.NEVER; robber++) {
      if (table.get(cop, robber) > table.get(cop, best)) {
        best = robber;
      }
    }
    return best;
  }

  @Override
  public int move(int cop, int robber) {
    int best = robber;
    int longest = -1;
    for (int next : robberSteps.from(robber)) {
      int moves = table.get(cop, next);
      if (moves > longest) {
        best = next;
        longest = moves;
      }
    }
    return best;
  }
}

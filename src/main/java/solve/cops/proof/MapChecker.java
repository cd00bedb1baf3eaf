package solve.cops.proof;

import java.io.Reader;
import java.util.Arrays;
import java.util.stream.IntStream;
import solve.certificate.ProofReader;
import solve.certificate.Rejection;
import solve.cops.CityMap;
import solve.cops.Rules;

/**
 * Checks that a table of moves satisfies the game's equation at every position, which only the true
 * table does. It takes O(N³/64) time and 8 N² bytes.
 */
public final class MapChecker {
  /** The capture time of a position that is not won. Every real capture time is below N². */
  private static final int NEVER = Neighbourhoods.LARGEST;

  private final int corners;

  /**
   * The capture times with the cop to move, at {@code cop * corners + robber}. The next table has
   * those with the robber to move.
   */
  private final int[] copToMove;

  private final int[] robberToMove;

  private MapChecker(int corners) {
    this.corners = corners;
    copToMove = new int[corners * corners];
    robberToMove = new int[corners * corners];
  }

  /** Returns the plain answer that is proved, or throws a {@link Rejection}. */
  public static String check(CityMap map, Rules rules, Reader certificate) {
    ProofReader in = new ProofReader(certificate, "cops");
    int claimed = in.index("the answer", -1, map.corners() - 1);
    MapChecker table = new MapChecker(map.corners());
    table.read(in);
    in.expectEnd();
    String fault = table.fault(map, rules == Rules.ROBBER_MAY_WAIT, claimed);
    if (fault.isEmpty()) {
      return claimed + "\n";
    }
    boolean other = rules != Rules.ROBBER_MAY_WAIT;
    String hint = "; it holds " + (other ? "with" : "without") + " --robber-may-wait";
    throw new Rejection(fault + (table.fault(map, other, claimed).isEmpty() ? hint : ""));
  }

  /** Returns a message for the first fault in the table or the claimed start, or "" if none. */
  private String fault(CityMap map, boolean robberMayWait, int claimed) {
    Neighbourhoods copSteps = new Neighbourhoods(map, true);
    Neighbourhoods robberSteps = robberMayWait ? copSteps : new Neighbourhoods(map, false);
    IntStream.range(0, corners).parallel().forEach(cop -> moveRobber(cop, robberSteps));
    String[] faults = new String[corners];
    Arrays.parallelSetAll(faults, robber -> moveCop(robber, copSteps));
    for (String fault : faults) {
      if (!fault.isEmpty()) {
        return fault;
      }
    }
    int start = bestStart();
    return claimed == start ? "" : "the answer is " + claimed + ", but the table gives " + start;
  }

  private void read(ProofReader in) {
    for (int cop = 0; cop < corners; cop++) {
      in.beginLine("moves");
      for (int robber = 0; robber < corners; robber++) {
        int moves = in.index("a count of moves", -1, copToMove.length - 1);
        copToMove[cop * corners + robber] = moves < 0 ? NEVER : moves;
      }
    }
  }

  /**
   * Fills this cop vertex's row of {@code robberToMove}: the robber takes the step that lasts
   * longest. A robber with no step is never caught on the robber's turn.
   */
  private void moveRobber(int cop, Neighbourhoods steps) {
    int[] negated = new int[corners];
    for (int robber = 0; robber < corners; robber++) {
      negated[robber] = NEVER - copToMove[cop * corners + robber];
    }
    int[] least = steps.least(negated);
    for (int robber = 0; robber < corners; robber++) {
      robberToMove[cop * corners + robber] = robber == cop ? 0 : NEVER - least[robber];
    }
  }

  /**
   * Checks this robber vertex's column of {@code copToMove}: the cop takes the step that wins
   * soonest. Returns a message for the first wrong entry, or "".
   */
  private String moveCop(int robber, Neighbourhoods steps) {
    int[] column = new int[corners];
    for (int cop = 0; cop < corners; cop++) {
      column[cop] = robberToMove[cop * corners + robber];
    }
    int[] least = steps.least(column);
    for (int cop = 0; cop < corners; cop++) {
      int moves = cop == robber ? 0 : Math.min(least[cop] + 1, NEVER);
      if (copToMove[cop * corners + robber] != moves) {
        return "with the cop on "
            + cop
            + " and the robber on "
            + robber
            + ", the other entries give "
            + (moves == NEVER ? -1 : moves);
      }
    }
    return "";
  }

  private int bestStart() {
    int best = -1;
    int fewest = NEVER;
    for (int cop = 0; cop < corners; cop++) {
      int longest = 0;
      for (int robber = 0; robber < corners; robber++) {
        longest = Math.max(longest, copToMove[cop * corners + robber]);
      }
      if (longest < fewest) {
        fewest = longest;
        best = cop;
      }
    }
    return best;
  }
}

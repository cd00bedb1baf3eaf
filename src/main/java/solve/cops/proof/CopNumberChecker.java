package solve.cops.proof;

import java.io.Reader;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import solve.certificate.ProofReader;
import solve.certificate.Rejection;
import solve.cops.CityMap;
import solve.cops.Rules;
import solve.input.InputException;

/**
 * Checks a cop number's certificate for each piece (connected component): that K cops win, and that
 * one fewer lose. A team is kept as a string of its vertices, ascending.
 */
public final class CopNumberChecker {
  static final String KIND = "cop-number";

  private final List<BitSet> neighbours;
  private final boolean robberMayWait;
  private final ProofReader in;
  private final BitSet piece = new BitSet();

  private CopNumberChecker(List<BitSet> neighbours, boolean robberMayWait, ProofReader in) {
    this.neighbours = neighbours;
    this.robberMayWait = robberMayWait;
    this.in = in;
  }

  /**
   * Returns each vertex's neighbours, the form of graph that the checker and the prover take.
   * Unlike a map, that form can hold a graph with no vertices.
   */
  public static List<BitSet> neighboursIn(CityMap map) {
    return IntStream.range(0, map.corners())
        .mapToObj(corner -> setOf(Arrays.stream(map.neighbours(corner))))
        .toList();
  }

  static String nameOf(Rules rules) {
    return rules == Rules.ROBBER_MAY_WAIT ? "robber-may-wait" : "robber-must-move";
  }

  /**
   * Returns the most teams that a certificate may list for one piece, which bounds the checker's
   * memory. The limit for moves is twice that for escapes, since moves take one table and escapes
   * two.
   */
  static int mostTeams(int corners, int cops, boolean areMoves) {
    return (areMoves ? 2 : 1) * (1_000_000_000 / (1_000 + corners + 16 * cops));
  }

  /** Returns the plain answer that is proved, or throws a {@link Rejection}. */
  public static String check(List<BitSet> neighbours, Rules rules, Reader certificate) {
    ProofReader in = new ProofReader(certificate, KIND);
    int claimed = in.index("the answer", 0, neighbours.size());
    in.beginLine("rule");
    boolean mayWait = rules == Rules.ROBBER_MAY_WAIT;
    in.require(
        in.takes(nameOf(rules)),
        "the rule is not "
            + nameOf(rules)
            + ", which is the game "
            + (mayWait ? "with" : "without")
            + " --robber-may-wait");
    BitSet done = new BitSet();
    int sum = 0;
    for (int lowest = 0; lowest < neighbours.size(); lowest = done.nextClearBit(lowest)) {
      CopNumberChecker checker = new CopNumberChecker(neighbours, mayWait, in);
      sum += checker.checkPiece(lowest);
      done.or(checker.piece);
    }
    in.expectEnd();
    in.require(sum == claimed, "the answer is " + claimed + ", but the pieces need " + sum);
    return sum + "\n";
  }

  private int checkPiece(int lowest) {
    for (BitSet fresh = setOf(IntStream.of(lowest)); !fresh.isEmpty(); fresh.andNot(piece)) {
      piece.or(fresh);
      fresh = around(fresh, false);
    }
    in.beginLine("piece");
    in.index("the next piece's lowest corner", lowest, lowest);
    int cops = in.index("the number of cops", 1, piece.cardinality());
    checkStrategy(cops);
    if (cops > 1 && in.takesLine("haven")) {
      checkHaven(cops - 1);
    } else if (cops > 1) {
      checkEscapes(cops - 1);
    }
    return cops;
  }

  /** Checks the cops' strategy: each move must lead only to positions won on earlier lines. */
  private void checkStrategy(int cops) {
    Map<String, BitSet> won = new HashMap<>();
    while (in.takesLine("move")) {
      int[] team = readTeam(cops, true);
      int[] next = readTeam(cops, true);
      for (int cop = 0; cop < cops; cop++) {
        in.require(
            team[cop] == next[cop] || neighbours.get(team[cop]).get(next[cop]),
            "a cop takes no alley");
      }
      BitSet robbers = readCorners();
      requireWon(won, next, around(robbers, robberMayWait));
      add(won, team, robbers, true);
    }
    in.beginLine("start");
    requireWon(won, readTeam(cops, false), (BitSet) piece.clone());
  }

  private void requireWon(Map<String, BitSet> won, int[] team, BitSet robbers) {
    robbers.andNot(around(setOf(Arrays.stream(team)), true));
    robbers.andNot(won.getOrDefault(key(team), new BitSet()));
    in.require(
        robbers.isEmpty(),
        "no earlier line has a move against the robber on " + robbers.nextSetBit(0));
  }

  /** Checks a haven: each of its vertices has more neighbours in it than the cops can dominate. */
  private void checkHaven(int cops) {
    BitSet haven = readCorners();
    for (int corner : haven.stream().toArray()) {
      BitSet steps = (BitSet) neighbours.get(corner).clone();
      steps.and(haven);
      int most = 0;
      int mostBeside = 0;
      for (int cop : around(steps, true).stream().filter(any -> any != corner).toArray()) {
        BitSet covered = around(setOf(IntStream.of(cop)), true);
        covered.and(steps);
        most = Math.max(most, covered.cardinality());
        if (!robberMayWait || neighbours.get(corner).get(cop)) {
          mostBeside = Math.max(mostBeside, covered.cardinality());
        }
      }
      in.require(
          mostBeside + (cops - 1) * most < steps.cardinality(),
          "the count fails on corner " + corner);
    }
  }

  /**
   * Checks the "safe" lines: after any move of a team, each of its safe robbers must have a safe
   * reply. So every team of the piece must be listed.
   */
  private void checkEscapes(int cops) {
    Map<String, BitSet> safe = new HashMap<>();
    in.beginLine("safe");
    do {
      add(safe, readTeam(cops, true), readCorners(), false);
    } while (in.takesLine("safe"));
    Map<String, BitSet> withAReply = new HashMap<>();
    safe.forEach(
        (team, robbers) -> {
          BitSet from = around(robbers, robberMayWait);
          team.chars().forEach(from::clear);
          withAReply.put(team, from);
        });
    safe.forEach((team, robbers) -> tryEveryMove(team, robbers, withAReply));
  }

  /**
   * Rejects the certificate if some move of the team leaves one of {@code robbers} no safe reply.
   * The cops' steps are enumerated like the digits of a number.
   */
  private void tryEveryMove(String team, BitSet robbers, Map<String, BitSet> withAReply) {
    int[][] steps =
        team.chars()
            .mapToObj(cop -> around(setOf(IntStream.of(cop)), true).stream().toArray())
            .toArray(int[][]::new);
    int[] choice = new int[steps.length];
    int[] next = new int[steps.length];
    for (int carried = 0; carried < steps.length; ) {
      Arrays.setAll(next, cop -> steps[cop][choice[cop]]);
      BitSet caught = (BitSet) robbers.clone();
      caught.andNot(withAReply.getOrDefault(key(next), new BitSet()));
      if (!caught.isEmpty()) {
        throw new Rejection(
            "the robber on "
                + caught.nextSetBit(0)
                + " has no safe reply when the cops go from "
                + Arrays.toString(team.chars().toArray())
                + " to "
                + Arrays.toString(next));
      }
      for (carried = 0;
          carried < steps.length && ++choice[carried] == steps[carried].length;
          carried++) {
        choice[carried] = 0;
      }
    }
  }

  private void add(Map<String, BitSet> table, int[] team, BitSet robbers, boolean areMoves) {
    table.computeIfAbsent(key(team), same -> new BitSet(neighbours.size())).or(robbers);
    int most = mostTeams(neighbours.size(), team.length, areMoves);
    if (table.size() > most) {
      throw new InputException("the certificate lists over " + most + " teams for one piece");
    }
  }

  private int[] readTeam(int cops, boolean slashFollows) {
    int[] team = new int[cops];
    Arrays.setAll(team, cop -> readCorner());
    in.require(!slashFollows || in.takes("/"), "a / must follow the cops");
    return team;
  }

  /** Reads the rest of the line as a set of vertices, which must not be empty. */
  private BitSet readCorners() {
    BitSet corners = new BitSet();
    do {
      corners.set(readCorner());
    } while (in.hasMore());
    return corners;
  }

  private int readCorner() {
    int corner = in.index("a corner", 0, neighbours.size() - 1);
    in.require(piece.get(corner), "a corner is in another piece");
    return corner;
  }

  /** Returns the neighbours of these vertices and, if {@code closed}, the vertices themselves. */
  private BitSet around(BitSet corners, boolean closed) {
    BitSet all = closed ? (BitSet) corners.clone() : new BitSet();
    corners.stream().forEach(corner -> all.or(neighbours.get(corner)));
    return all;
  }

  private static BitSet setOf(IntStream corners) {
    BitSet set = new BitSet();
    corners.forEach(set::set);
    return set;
  }

  private static String key(int[] team) {
    int[] sorted = team.clone();
    Arrays.sort(sorted);
    return new String(sorted, 0, sorted.length);
  }
}

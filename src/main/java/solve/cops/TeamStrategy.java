package solve.cops;

import java.util.List;
import org.jspecify.annotations.Nullable;
import solve.cops.team.Budget;
import solve.cops.team.TeamChase;
import solve.cops.team.TeamGame;

/**
 * {@link CopStrategy}'s {@code start} and {@code nextMove} for a team of cops, who need the fewest
 * moves that can be guaranteed. Each cop keeps her index in the lists. One object plays one game at
 * a time, on one thread.
 */
public final class TeamStrategy {
  private final Rules rules;
  private final int cops;
  private @Nullable CityMap map;

  /** The source of the cops' moves; null between games, or if the cops occupy every vertex. */
  private @Nullable TeamChase chase;

  private String whyNoGame = "start has not been called";
  private List<Integer> team = List.of();
  private int lastRobber;

  /**
   * Creates a team for the contest's rules, where the robber must move.
   *
   * @throws IllegalArgumentException if {@code cops} is less than 1
   */
  public TeamStrategy(int cops) {
    this(Rules.ROBBER_MUST_MOVE, cops);
  }

  /**
   * Creates a team for the given rules.
   *
   * @throws IllegalArgumentException if {@code cops} is less than 1
   */
  public TeamStrategy(Rules rules, int cops) {
    this.rules = rules;
    this.cops = TeamSolver.checked(cops);
  }

  /**
   * Starts a new game on the map with {@code n} corners and adjacency matrix {@code a}.
   *
   * @return the cops' best starting corners, or an empty list if the robber can escape
   * @throws IllegalArgumentException if {@link CityMap#of} refuses the matrix
   * @throws GameTooLargeException if the whole game cannot fit the heap
   */
  public List<Integer> start(int n, boolean[][] a) {
    end("the last start was refused");
    return start(CityMap.of(n, a));
  }

  /**
   * Starts a new game.
   *
   * @return the cops' {@link TeamSolver#bestStarts}, or an empty list if the robber can escape
   * @throws GameTooLargeException if the whole game cannot fit the heap
   */
  public List<Integer> start(CityMap map) {
    end("the last start returned no corners");
    if (cops >= map.corners()) {
      team = TeamSolver.bestStarts(map, rules, cops);
    } else {
      TeamGame game = TeamSolver.play(map, rules, cops, true, Budget.UNLIMITED);
      team = TeamSolver.listOf(game.start());
      chase = game.copsWin() ? new TeamChase(map.graph(), rules.robberMayWait(), game) : null;
    }
    this.map = team.isEmpty() ? null : map;
    lastRobber = Rules.NOT_PLACED;
    return team;
  }

  /**
   * Answers the robber's start or move. If he has stepped onto a cop, all stay and the game is
   * over.
   *
   * @param robber the corner that the robber now stands on
   * @return the next corner of each cop
   * @throws IllegalStateException if no game is in progress
   * @throws IllegalArgumentException if the robber's start or move is illegal; the game stays as it
   *     was
   */
  public List<Integer> nextMove(int robber) {
    if (map == null) {
      throw new IllegalStateException("nextMove is out of turn: " + whyNoGame);
    }
    rules.checkMove(map, lastRobber, robber);
    lastRobber = robber;
    if (chase != null && !team.contains(robber)) {
      int[] from = team.stream().mapToInt(cop -> cop).toArray();
      team = TeamSolver.listOf(chase.move(from, robber));
    }
    if (team.contains(robber)) {
      end("the robber has been caught");
    }
    return team;
  }

  private void end(String why) {
    map = null;
    chase = null;
    whyNoGame = why;
  }
}

package solve.cops;

import org.jspecify.annotations.Nullable;

/**
 * The contest's {@code start} and {@code nextMove}, played time-optimally: from every position the
 * cop needs the fewest moves that can be guaranteed. A wait is a move; a robber forced onto her
 * costs none. One object plays one game at a time, on one thread.
 */
public final class CopStrategy implements Cop {
  private final Rules rules;
  private @Nullable Game game;
  private String whyNoGame = "start has not been called";
  private int cop;
  private int lastRobber;

  private record Game(CityMap map, BestPlay play) {}

  /** Creates a cop for the contest's rules, where the robber must move. */
  public CopStrategy() {
    this(Rules.ROBBER_MUST_MOVE);
  }

  /** Creates a cop for the given rules. */
  public CopStrategy(Rules rules) {
    this.rules = rules;
  }

  /**
   * Starts a new game on the map with {@code n} corners and adjacency matrix {@code a}.
   *
   * @return the lowest corner from which the cop wins in the fewest moves, or -1 if the robber can
   *     escape
   * @throws IllegalArgumentException if {@link CityMap#of} refuses the matrix
   */
  @Override
  public int start(int n, boolean[][] a) {
    end("the last start was refused");
    return start(CityMap.of(n, a));
  }

  /**
   * Starts a new game on the map. Returns the lowest corner from which the cop wins in the fewest
   * moves, or -1 if the robber can escape.
   */
  public int start(CityMap map) {
    return start(map, new BestPlay(map, rules, false));
  }

  /** Starts a new game on a map that has been analysed already. */
  int start(CityMap map, BestPlay play) {
    game = new Game(map, play);
    cop = play.copStart();
    lastRobber = Rules.NOT_PLACED;
    if (cop < 0) {
      end("start returned -1");
    }
    return cop;
  }

  /**
   * Answers the robber's start or move. If he has stepped onto the cop, she stays and the game is
   * over.
   *
   * @param robber the corner that the robber now stands on
   * @return the cop's next corner
   * @throws IllegalStateException if no game is in progress
   * @throws IllegalArgumentException if the robber's start or move is illegal; the game stays as it
   *     was
   */
  @Override
  public int nextMove(int robber) {
    if (game == null) {
      throw new IllegalStateException("nextMove is out of turn: " + whyNoGame);
    }
    rules.checkMove(game.map(), lastRobber, robber);
    lastRobber = robber;
    cop = game.play().copMove(cop, robber);
    if (cop == robber) {
      end("the robber has been caught");
    }
    return cop;
  }

  private void end(String why) {
    game = null;
    whyNoGame = why;
  }
}

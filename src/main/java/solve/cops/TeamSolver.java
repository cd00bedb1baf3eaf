package solve.cops;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import solve.cops.team.Budget;
import solve.cops.team.CopNumber;
import solve.cops.team.TeamChase;
import solve.cops.team.TeamGame;

/**
 * Decides the game with any number of cops. The cops may share corners, and in one move each steps
 * or waits. A game that cannot fit the heap throws {@link GameTooLargeException} before it is
 * begun.
 */
public final class TeamSolver {
  /** The memory that each cop takes in an answer's lists and text. */
  private static final double BYTES_PER_COP = 64;

  /**
   * This and the next two are the results for graphs that {@link CopNumber#ifSmall} decides, which
   * are most graphs of a census.
   */
  private static final CopNumberBounds DISMANTLED =
      exactly(
          1,
          "One cop wins: the map can be dismantled to one corner, by removing each time a corner whose other neighbours are all beside one of its neighbours.");

  private static final CopNumberBounds PLAYED =
      exactly(1, "One cop wins: the whole game was played out.");
  private static final CopNumberBounds TRAPPED =
      exactly(
          2,
          "The robber escapes 1 cop: he has a safe answer to every start and every move.",
          "2 cops win: wherever he starts, they leave him no safe step.");

  private TeamSolver() {}

  /**
   * Returns the cops' best play up to the capture, or empty if the robber escapes.
   *
   * @throws IllegalArgumentException if {@code cops} is less than 1
   * @throws GameTooLargeException if the game cannot fit the heap
   */
  public static Optional<TeamCapture> solve(CityMap map, Rules rules, int cops) {
    return solve(map, rules, cops, () -> true);
  }

  /**
   * Returns the cops' best play up to the capture, or empty if the robber escapes. A search with
   * several cops polls {@code keepGoing}, and stops when that returns false.
   *
   * @throws IllegalArgumentException if {@code cops} is less than 1
   * @throws GameTooLargeException if the game cannot fit the heap, or {@code keepGoing} stops it
   */
  public static Optional<TeamCapture> solve(
      CityMap map, Rules rules, int cops, BooleanSupplier keepGoing) {
    if (checked(cops) >= map.corners()) {
      return Optional.of(new TeamCapture(List.of(everywhere(map, cops)), List.of(0)));
    }
    if (cops == 1) {
      return CopsSolver.solve(map, rules) instanceof Outcome.Capture capture
          ? Optional.of(
              new TeamCapture(
                  capture.chase().cop().stream().map(List::of).toList(), capture.chase().robber()))
          : Optional.empty();
    }
    TeamGame game = play(map, rules, cops, true, new Budget(keepGoing));
    if (!game.copsWin()) {
      return Optional.empty();
    }
    TeamChase.Moves moves = new TeamChase(map.graph(), rules.robberMayWait(), game).play();
    return Optional.of(
        new TeamCapture(moves.cops().stream().map(TeamSolver::listOf).toList(), moves.robber()));
  }

  /**
   * Returns the cops' best starting corners, or an empty list if the robber escapes. This is {@link
   * TeamCapture#starts} without the chase, and takes less memory than {@code solve}.
   *
   * @throws IllegalArgumentException if {@code cops} is less than 1
   * @throws GameTooLargeException if the game cannot fit the heap
   */
  public static List<Integer> bestStarts(CityMap map, Rules rules, int cops) {
    if (checked(cops) == 1) {
      int start = CopsSolver.bestStart(map, rules);
      return start < 0 ? List.of() : List.of(start);
    }
    return cops >= map.corners()
        ? everywhere(map, cops)
        : listOf(play(map, rules, cops, false, Budget.UNLIMITED).start());
  }

  /**
   * Returns the fewest cops who can catch the robber. Each connected component needs its own cops.
   *
   * @throws GameTooLargeException if the memory runs out before the number is known
   */
  public static int copNumber(CityMap map, Rules rules) {
    CopNumberBounds bounds = copNumberBounds(map, rules, (atLeast, atMost) -> true);
    if (!bounds.isExact()) {
      throw new GameTooLargeException(
          "the cop number is "
              + bounds.atLeast()
              + ".."
              + bounds.atMost()
              + ": "
              + bounds.obstacle().orElseThrow());
    }
    return bounds.atLeast();
  }

  /**
   * Returns bounds on the cop number, narrowed until they meet, the memory runs out or the monitor
   * stops the search.
   */
  public static CopNumberBounds copNumberBounds(CityMap map, Rules rules, BoundsMonitor monitor) {
    int small = CopNumber.ifSmall(map.graph(), rules.robberMayWait());
    if (small > 0) {
      return small == 2 ? TRAPPED : rules.robberMayWait() ? DISMANTLED : PLAYED;
    }
    CopNumber search = new CopNumber(map.graph(), rules.robberMayWait(), monitor::keepGoing);
    return new CopNumberBounds(
        search.atLeast(),
        search.atMost(),
        search.reasons(),
        search.obstacle().map(Budget.Exhausted::getMessage));
  }

  private static CopNumberBounds exactly(int cops, String... reasons) {
    return new CopNumberBounds(cops, cops, List.of(reasons), Optional.empty());
  }

  static TeamGame play(CityMap map, Rules rules, int cops, boolean keepsMoves, Budget budget) {
    try {
      return new TeamGame(map.graph(), rules.robberMayWait(), cops, keepsMoves, budget);
    } catch (Budget.Exhausted e) {
      throw new GameTooLargeException(String.valueOf(e.getMessage()));
    }
  }

  /** Returns a start with a cop on each vertex and the spare cops on vertex 0, ascending. */
  private static List<Integer> everywhere(CityMap map, int cops) {
    try {
      Budget.checkMemory(cops, map.corners(), BYTES_PER_COP * cops, cops);
    } catch (Budget.Exhausted e) {
      throw new GameTooLargeException(String.valueOf(e.getMessage()));
    }
    return IntStream.range(map.corners() - cops, map.corners())
        .mapToObj(corner -> Math.max(0, corner))
        .toList();
  }

  static int checked(int cops) {
    if (cops < 1) {
      throw new IllegalArgumentException(cops + " cops, expected 1 or more");
    }
    return cops;
  }

  static List<Integer> listOf(int[] team) {
    return Arrays.stream(team).boxed().toList();
  }
}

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
 * Decides the game with any number of cops. They may share corners, and in one move each steps or
 * waits. A game that cannot fit the heap throws {@link GameTooLargeException} before it is begun.
 */
public final class TeamSolver {
  /** What a cop costs in the lists and the text of an answer. */
  private static final double BYTES_PER_COP = 64;

  /** What {@link CopNumber#ifSmall} has found. Most graphs of a census get one of these. */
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
   * The capture, or nothing if the robber escapes.
   *
   * @throws IllegalArgumentException if there is no cop
   */
  public static Optional<TeamCapture> solve(CityMap map, Rules rules, int cops) {
    return solve(map, rules, cops, () -> true);
  }

  /**
   * The same, for as long as {@code keepGoing} says so. A game that it stops is too large as well.
   *
   * @throws IllegalArgumentException if there is no cop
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
   * Only {@link TeamCapture#starts}, which takes less memory; empty if the robber escapes.
   *
   * @throws IllegalArgumentException if there is no cop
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

  /** The fewest cops who win. Each piece of a map needs its own. */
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
   * Narrows the cop number down until it is known, the memory runs out or the monitor says stop.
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

  /** A cop on each corner, and the rest on corner 0. */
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

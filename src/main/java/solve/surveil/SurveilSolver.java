package solve.surveil;

import java.util.List;

/**
 * Hides the students from the teachers with a given number of obstacles.
 *
 * <p>Every sight line needs an obstacle, and one obstacle serves two lines only where a row's line
 * crosses a column's. So the fewest obstacles are the lines less a maximum matching of the
 * crossings, and by König's theorem just as many lines share no cell.
 */
public final class SurveilSolver {
  /** The number of obstacles that the contest asks for. */
  public static final int JUDGE_OBSTACLES = 3;

  /** The most placements that {@link #bruteForce} tries. */
  public static final long MAX_BRUTE_FORCE_PLACEMENTS = 100_000_000;

  private SurveilSolver() {}

  /**
   * Returns whether exactly {@code obstacles} new obstacles, each on its own empty cell, can hide
   * every student, with their cells or the proof that they cannot.
   *
   * @throws IllegalArgumentException if {@code obstacles} is negative
   */
  public static Outcome solve(Corridor corridor, int obstacles) {
    checkCount(obstacles);
    SightLines lines = new SightLines(corridor);
    int adjacent = lines.firstWithoutGap();
    if (adjacent != SightLines.NONE) {
      return new Outcome.Adjacent(lines.get(adjacent));
    }
    PushRelabel matching = Crossings.match(lines, corridor);
    List<SightLine> disjoint =
        lines.select(matching::isIndependent, lines.count() - matching.size());
    boolean possible =
        disjoint.size() <= obstacles && obstacles <= corridor.count(Corridor.Content.EMPTY);
    List<Cell> placed =
        possible ? ObstaclePlacer.place(corridor, lines, matching, obstacles) : List.of();
    return new Outcome.Placement(possible, placed, disjoint);
  }

  /**
   * Returns whether exactly {@code obstacles} new obstacles can hide every student, without the
   * proof that {@link #solve} gives. Sight lines in one direction never cross, so too many of them
   * settle it with no matching.
   *
   * @throws IllegalArgumentException if {@code obstacles} is negative
   */
  public static boolean canHide(Corridor corridor, int obstacles) {
    checkCount(obstacles);
    SightLines lines = new SightLines(corridor, obstacles);
    if (Math.max(lines.across(), lines.count() - lines.across()) > obstacles
        || obstacles > corridor.count(Corridor.Content.EMPTY)
        || lines.firstWithoutGap() != SightLines.NONE) {
      return false;
    }
    return lines.count() <= obstacles
        || lines.count() - Crossings.match(lines, corridor).size() <= obstacles;
  }

  /** Returns every sight line from a teacher to a student: those along rows, then columns. */
  public static List<SightLine> sightLines(Corridor corridor) {
    SightLines lines = new SightLines(corridor);
    return lines.select(line -> true, lines.count());
  }

  /** Returns whether the obstacles have at most {@link #MAX_BRUTE_FORCE_PLACEMENTS} placements. */
  public static boolean canBruteForce(Corridor corridor, int obstacles) {
    int empties = corridor.count(Corridor.Content.EMPTY);
    return CombinationSearch.hasAtMost(MAX_BRUTE_FORCE_PLACEMENTS, empties, obstacles);
  }

  /**
   * Returns the same answer as {@link #canHide}, found independently by trying every placement.
   *
   * @throws IllegalArgumentException if {@code obstacles} is negative, or {@link #canBruteForce} is
   *     false
   */
  public static boolean bruteForce(Corridor corridor, int obstacles) {
    checkCount(obstacles);
    if (!canBruteForce(corridor, obstacles)) {
      throw new IllegalArgumentException("over " + MAX_BRUTE_FORCE_PLACEMENTS + " placements");
    }
    return CombinationSearch.canHide(corridor, obstacles);
  }

  private static void checkCount(int obstacles) {
    if (obstacles < 0) {
      throw new IllegalArgumentException(obstacles + " obstacles, expected 0 or more");
    }
  }
}

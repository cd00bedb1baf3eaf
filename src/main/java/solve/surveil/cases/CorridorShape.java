package solve.surveil.cases;

import static solve.surveil.Corridor.Content.EMPTY;
import static solve.surveil.Corridor.Content.STUDENT;
import static solve.surveil.Corridor.Content.TEACHER;
import static solve.surveil.SurveilSolver.JUDGE_OBSTACLES;
import static solve.surveil.io.CorridorFormat.JUDGE_MAX_SIZE;
import static solve.surveil.io.CorridorFormat.JUDGE_MAX_TEACHERS;

import java.util.List;
import java.util.Random;
import solve.surveil.Cell;
import solve.surveil.Corridor;
import solve.surveil.Corridor.Content;
import solve.surveil.Outcome;
import solve.surveil.SurveilSolver;
import solve.surveil.io.CorridorFormat;

/**
 * The kinds of corridor that gen makes. Uniformly random ones are nearly all NO, so corridors are
 * drawn until one has the shape's property.
 */
public enum CorridorShape {
  /** At most two obstacles are needed, and the third must still go somewhere. */
  SPARSE,
  /** Three obstacles are enough, but only because sight lines cross. */
  CROSSING,
  EXACTLY_3,
  EXACTLY_4,
  /** A teacher stands beside a student, and there are at most three sight lines. */
  ADJACENT,
  /** Nearly every cell is taken. */
  FEW_EMPTY,
  /** People all over, with no teacher beside a student. */
  CROWD,
  /** Exactly one placement of three obstacles hides every student. */
  ONE_WAY,
  /** Needs three or four obstacles, for at least two more lines if N ≥ 5, so greedy may fail. */
  TANGLE;

  private static final int[][] SIDES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  public Corridor make(int size, Random random) {
    // The shapes with few people are drawn at the judge's size, and then put on a larger floor.
    int drawnSize = this == FEW_EMPTY || this == CROWD ? size : Math.min(size, JUDGE_MAX_SIZE);
    while (true) {
      Corridor corridor =
          this == FEW_EMPTY ? packed(drawnSize, random) : scattered(drawnSize, random);
      if (drawnSize > JUDGE_MAX_SIZE
          || (CorridorFormat.hasJudgeCounts(corridor) && suits(corridor))) {
        return drawnSize == size ? corridor : spreadOut(corridor, size, random);
      }
    }
  }

  private boolean suits(Corridor corridor) {
    int lines = SurveilSolver.sightLines(corridor).size();
    if (!(SurveilSolver.solve(corridor, JUDGE_OBSTACLES) instanceof Outcome.Placement placement)) {
      return this == FEW_EMPTY || (this == ADJACENT && lines <= JUDGE_OBSTACLES);
    }
    return switch (this) {
      case SPARSE -> placement.fewest() < JUDGE_OBSTACLES;
      // Three rows leave room for one crossing and nothing else.
      case CROSSING ->
          placement.possible()
              && lines > (corridor.size() == 3 ? placement.fewest() : JUDGE_OBSTACLES);
      case EXACTLY_3 -> placement.fewest() == JUDGE_OBSTACLES;
      case EXACTLY_4 -> placement.fewest() == JUDGE_OBSTACLES + 1;
      case ONE_WAY ->
          placement.fewest() == JUDGE_OBSTACLES && isOnlyWay(corridor, placement.obstacles());
      case TANGLE ->
          placement.fewest() >= JUDGE_OBSTACLES
              && placement.fewest() <= JUDGE_OBSTACLES + 1
              && lines >= placement.fewest() + 2 * Math.min(1, corridor.size() / 5);
      case ADJACENT -> false;
      case FEW_EMPTY, CROWD -> true;
    };
  }

  /** Returns whether no cell outside {@code obstacles} is part of a placement that works. */
  private static boolean isOnlyWay(Corridor corridor, List<Cell> obstacles) {
    for (int row = 0; row < corridor.size(); row++) {
      for (int column = 0; column < corridor.size(); column++) {
        if (corridor.at(row, column) == EMPTY
            && !obstacles.contains(new Cell(row, column))
            && SurveilSolver.solve(
                    new Floor(corridor).put(row, column, Content.OBSTACLE).corridor(),
                    JUDGE_OBSTACLES - 1)
                .possible()) {
          return false;
        }
      }
    }
    return true;
  }

  private Corridor scattered(int size, Random random) {
    Floor floor = new Floor(size, EMPTY);
    int most = this == CROWD ? size * size : 2 * JUDGE_MAX_TEACHERS + 2;
    for (int tries = 2 + random.nextInt(most); tries > 0; tries--) {
      int row = random.nextInt(size);
      int column = random.nextInt(size);
      Content who = random.nextBoolean() ? TEACHER : STUDENT;
      boolean apart = true;
      for (int[] side : SIDES) {
        apart &= !floor.holds(row + side[0], column + side[1], who == TEACHER ? STUDENT : TEACHER);
      }
      if (apart || this == ADJACENT) {
        floor.put(row, column, who);
      }
    }
    return floor.corridor();
  }

  /** Returns a corridor full of students, but for 1 or 2 teachers and a few empty cells. */
  private static Corridor packed(int size, Random random) {
    Floor floor = new Floor(size, STUDENT);
    for (int teachers = 1 + random.nextInt(2); teachers > 0; teachers--) {
      int row = random.nextInt(2) * (size - 1);
      int column = random.nextInt(size);
      floor.put(row, column, TEACHER);
      for (int[] side : SIDES) {
        floor.put(row + side[0], column + side[1], random.nextInt(10) == 0 ? STUDENT : EMPTY);
      }
    }
    for (int gaps = random.nextInt(3); gaps > 0; gaps--) {
      floor.put(random.nextInt(size), random.nextInt(size), EMPTY);
    }
    return floor.corridor();
  }

  /**
   * Returns {@code small} enlarged to {@code size} with empty rows and columns, which change no
   * sight line. For ADJACENT they go only around it, so that neighbours stay side by side.
   */
  private Corridor spreadOut(Corridor small, int size, Random random) {
    int spacing = this == ADJACENT ? 1 : size / small.size();
    int offset = random.nextInt(size - spacing * (small.size() - 1));
    Floor floor = new Floor(size, EMPTY);
    for (int row = 0; row < small.size(); row++) {
      for (int column = 0; column < small.size(); column++) {
        floor.put(offset + spacing * row, offset + spacing * column, small.at(row, column));
      }
    }
    return floor.corridor();
  }
}

package solve.surveil.cases;

import static solve.surveil.SurveilSolver.JUDGE_OBSTACLES;

import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.judge.cases.Mistakes;
import solve.surveil.Corridor;
import solve.surveil.io.CorridorFormat;
import solve.view.Words;

/**
 * Wrong programs that misjudge a sight line with two or three obstacles in it, and corridors that
 * force so many into one line.
 */
final class CrowdedLines {
  private static final int DRAWS = 40_000;

  /** What a program makes of the obstacles between a teacher and a student. */
  private enum Fault {
    TWO_CANCEL,
    THREE_FAIL,
    TWO_SIDE_BY_SIDE_FAIL,
    TWO_APART_FAIL;

    /** Takes the obstacles, and the difference between neighbouring places of their line. */
    boolean misjudges(long obstacles, int step) {
      int count = Long.bitCount(obstacles);
      boolean touch = (obstacles & (obstacles << step)) != 0;
      return switch (this) {
        case TWO_CANCEL -> count == 2;
        case THREE_FAIL -> count == 3;
        case TWO_SIDE_BY_SIDE_FAIL -> count == 2 && touch;
        case TWO_APART_FAIL -> count == 2 && !touch;
      };
    }
  }

  private CrowdedLines() {}

  /** Each program places exactly three obstacles, or up to three, which needs no spare one. */
  static Mistakes<Board> catalogue() {
    Mistakes<Board> mistakes = new Mistakes<>();
    for (int least : new int[] {JUDGE_OBSTACLES, 0}) {
      for (Fault fault : Fault.values()) {
        String name = Words.dashed(fault) + ", with at least " + least + " obstacles";
        mistakes.add(name, board -> isWrong(board, fault, least, way -> true));
        for (int direction = 0; direction < TextbookSearch.DIRECTIONS.length; direction++) {
          int only = direction;
          mistakes.addVariant(
              name + ", in direction " + only,
              board -> isWrong(board, fault, least, way -> way == only));
        }
      }
    }
    return mistakes;
  }

  private static boolean isWrong(Board board, Fault fault, int least, IntPredicate directions) {
    List<Board.Line> watched =
        board.lines.stream().filter(line -> directions.test(line.direction())).toList();
    LongPredicate accepts =
        set ->
            board.hides(set)
                && watched.stream()
                    .noneMatch(
                        line ->
                            fault.misjudges(
                                line.between() & set, line.direction() % 2 == 0 ? 1 : board.size));
    return board.possible
        && IntStream.rangeClosed(least, JUDGE_OBSTACLES)
            .noneMatch(count -> Board.anyChoice(board.empty, count, 0, accepts));
  }

  /** Corridors whose answer is YES, with three cells that often share a sight line. */
  static Stream<Board> pool() {
    Random random = new Random(2);
    return IntStream.range(0, DRAWS)
        .mapToObj(draw -> around(5 + draw % 2, random))
        .filter(CorridorFormat::hasJudgeCounts)
        .distinct()
        .map(Board::new)
        .filter(board -> board.possible);
  }

  /**
   * Draws three cells, of which each shares a row or a column with the one before. It adds people
   * at random, for as long as obstacles on those cells still hide every student.
   */
  private static Corridor around(int size, Random random) {
    long obstacles = 0;
    int row = 1 + random.nextInt(size - 2);
    int column = 1 + random.nextInt(size - 2);
    while (Long.bitCount(obstacles) < JUDGE_OBSTACLES) {
      obstacles |= 1L << (row * size + column);
      boolean isAcross = random.nextBoolean();
      row = isAcross ? row : 1 + random.nextInt(size - 2);
      column = isAcross ? 1 + random.nextInt(size - 2) : column;
    }
    Floor floor = new Floor(size, Corridor.Content.EMPTY);
    long[] people = new long[2];
    for (int step = 0; step < 2 * size * size; step++) {
      int place = random.nextInt(size * size);
      int kind =
          Long.bitCount(people[0]) < CorridorFormat.JUDGE_MAX_TEACHERS ? random.nextInt(2) : 1;
      if (((people[0] | people[1] | obstacles) >> place & 1) == 0) {
        people[kind] ^= 1L << place;
        if (areAllBlocked(new SightLines(people[0], people[1], size), obstacles)) {
          floor.put(
              place / size,
              place % size,
              kind == 0 ? Corridor.Content.TEACHER : Corridor.Content.STUDENT);
        } else {
          people[kind] ^= 1L << place;
        }
      }
    }
    return floor.corridor();
  }

  private static boolean areAllBlocked(SightLines lines, long obstacles) {
    return IntStream.range(0, lines.count).allMatch(line -> (lines.gap[line] & obstacles) != 0);
  }
}

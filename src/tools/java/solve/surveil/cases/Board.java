package solve.surveil.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import solve.surveil.Corridor;
import solve.surveil.SurveilSolver;
import solve.view.Symmetry;

/** A corridor as programs see it. A place is {@code row * size + column}, and a set is a mask. */
final class Board {
  /**
   * A teacher and a student in one row or column, perhaps with other people between them.
   *
   * @param direction an index of {@link TextbookSearch#DIRECTIONS}
   * @param between the places between the two
   */
  record Line(
      int teacher, int student, int direction, long between, long byTeacher, long byStudent) {}

  final Corridor corridor;
  final int size;
  final boolean possible;
  final long teachers;
  final long students;
  final long empty;

  /** In the order of the teachers, then of the directions, then of the distances. */
  final List<Line> pairs = new ArrayList<>();

  /** The pairs with nobody between them. */
  final List<Line> lines;

  Board(Corridor corridor) {
    this.corridor = corridor;
    size = corridor.size();
    possible = SurveilSolver.canHide(corridor, SurveilSolver.JUDGE_OBSTACLES);
    teachers = holding(Corridor.Content.TEACHER);
    students = holding(Corridor.Content.STUDENT);
    empty = holding(Corridor.Content.EMPTY);
    places(teachers).forEach(at -> IntStream.range(0, 4).forEach(way -> look(at, way)));
    lines = pairs.stream().filter(pair -> (pair.between() & ~empty) == 0).toList();
  }

  static IntStream places(long set) {
    return IntStream.range(0, Long.SIZE - Long.numberOfLeadingZeros(set))
        .filter(at -> (set >> at & 1) != 0);
  }

  /** A place's number in another reading order. */
  int rank(Symmetry order, int place) {
    return order.row(size, place / size, place % size) * size
        + order.column(size, place / size, place % size);
  }

  /** The places up to so many steps from one in the set, along its row or column. */
  long near(long set, int steps) {
    long near = 0;
    for (int at : places(set).toArray()) {
      for (int way = 0; way < 4; way++) {
        for (int to : ray(at, way).limit(steps).toArray()) {
          near |= 1L << to;
        }
      }
    }
    return near;
  }

  boolean hides(long obstacles) {
    return blocks(lines, obstacles);
  }

  static boolean blocks(List<Line> lines, long obstacles) {
    for (Line line : lines) {
      if ((line.between() & obstacles) == 0) {
        return false;
      }
    }
    return true;
  }

  /** Tries each way to add exactly so many candidates to the obstacles. */
  static boolean anyChoice(long candidates, int count, long obstacles, LongPredicate works) {
    if (count == 0) {
      return works.test(obstacles);
    }
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      if (anyChoice(rest & (rest - 1), count - 1, obstacles | Long.lowestOneBit(rest), works)) {
        return true;
      }
    }
    return false;
  }

  private long holding(Corridor.Content content) {
    return IntStream.range(0, size * size)
        .filter(at -> corridor.at(at / size, at % size) == content)
        .mapToLong(at -> 1L << at)
        .sum();
  }

  private IntStream ray(int from, int direction) {
    int down = TextbookSearch.DIRECTIONS[direction][0];
    int right = TextbookSearch.DIRECTIONS[direction][1];
    int along = down == 0 ? from % size : from / size;
    return IntStream.rangeClosed(1, down + right > 0 ? size - 1 - along : along)
        .map(far -> from + far * (down * size + right));
  }

  private void look(int teacher, int direction) {
    long between = 0;
    long first = 0;
    long last = 0;
    for (int at : ray(teacher, direction).toArray()) {
      if ((students >> at & 1) != 0) {
        pairs.add(new Line(teacher, at, direction, between, first, last));
      }
      last = 1L << at;
      first = first == 0 ? last : first;
      between |= last;
    }
  }
}

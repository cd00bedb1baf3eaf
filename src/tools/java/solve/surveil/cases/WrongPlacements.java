package solve.surveil.cases;

import static solve.surveil.SurveilSolver.JUDGE_OBSTACLES;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import solve.judge.cases.Mistakes;
import solve.surveil.cases.Board.Line;
import solve.view.Symmetry;

/** The catalogue of wrong programs for the corridor. */
final class WrongPlacements {
  private final Mistakes<Board> mistakes = new Mistakes<>();

  private WrongPlacements() {}

  static Mistakes<Board> catalogue() {
    WrongPlacements placements = new WrongPlacements();
    for (Symmetry order : Symmetry.values()) {
      placements.greed(order);
    }
    placements.counting();
    placements.candidates();
    WrongChecks.addTo(placements.mistakes);
    return placements.mistakes;
  }

  private void program(String name, Predicate<Board> saysYes) {
    mistakes.add(name, board -> saysYes.test(board) != board.possible);
  }

  /** Ties go to the first cell of the reading order. */
  private void greed(Symmetry order) {
    program("busiest cell, " + order, b -> b.hides(busiest(b, b.lines, order, 0, 0)));
    program("busiest cell by pairs, " + order, b -> b.hides(busiest(b, b.pairs, order, 0, 0)));
    program("busiest cell by rays, " + order, b -> b.hides(busiest(b, rays(b), order, 0, 0)));
    program(
        "forced cells, then the busiest, " + order,
        b -> b.hides(busiest(b, b.lines, order, forced(b), 0)));
    program("busiest three, " + order, b -> b.hides(busiestThree(b, order)));
    program("line by line, " + order, b -> b.hides(lineByLine(b, order, Line::teacher)));
    program("student by student, " + order, b -> b.hides(lineByLine(b, order, Line::student)));
    program(
        "the busiest cell, then every pair, " + order,
        b -> Board.anyChoice(b.empty, 2, busiest(b, b.lines, order, 0, 2), b::hides));
  }

  /** Adds the cell on most open lines, until only the spare obstacles are left. */
  private static long busiest(
      Board board, List<Line> lines, Symmetry order, long given, int spare) {
    long obstacles = given;
    while (Long.bitCount(obstacles) < JUDGE_OBSTACLES - spare) {
      obstacles |= 1L << byTraffic(board, lines, order, board.empty & ~obstacles, obstacles).get(0);
    }
    return Long.bitCount(obstacles) > JUDGE_OBSTACLES ? 0 : obstacles;
  }

  private static long busiestThree(Board board, Symmetry order) {
    return byTraffic(board, board.lines, order, board.empty, 0).stream()
        .limit(JUDGE_OBSTACLES)
        .mapToLong(place -> 1L << place)
        .sum();
  }

  private static long lineByLine(Board board, Symmetry order, ToIntFunction<Line> end) {
    List<Line> lines = new ArrayList<>(board.lines);
    lines.sort(Comparator.comparingInt(line -> board.rank(order, end.applyAsInt(line))));
    long obstacles = 0;
    for (Line line : lines) {
      if (line.between() != 0 && (line.between() & obstacles) == 0) {
        obstacles |= 1L << byTraffic(board, lines, order, line.between(), obstacles).get(0);
      }
    }
    return Long.bitCount(obstacles) > JUDGE_OBSTACLES ? 0 : obstacles;
  }

  private static List<Integer> byTraffic(
      Board board, List<Line> lines, Symmetry order, long cells, long obstacles) {
    int[] traffic = new int[Long.SIZE];
    for (Line line : lines) {
      if ((line.between() & obstacles) == 0) {
        Board.places(line.between()).forEach(place -> traffic[place]++);
      }
    }
    return Board.places(cells)
        .boxed()
        .sorted(Comparator.comparingInt(at -> board.rank(order, at) - Long.SIZE * traffic[at]))
        .toList();
  }

  /** From each teacher to the first student, through other teachers. */
  private static List<Line> rays(Board board) {
    return board.pairs.stream().filter(pair -> (pair.between() & board.students) == 0).toList();
  }

  private static long forced(Board board) {
    return union(board.lines, line -> Long.bitCount(line.between()) == 1 ? line.between() : 0);
  }

  private static long union(List<Line> lines, ToLongFunction<Line> cells) {
    return lines.stream().mapToLong(cells).reduce(0, (one, other) -> one | other);
  }

  private static long crossings(Board board) {
    return union(board.lines, line -> line.direction() % 2 == 0 ? line.between() : 0)
        & union(board.lines, line -> line.direction() % 2 == 1 ? line.between() : 0);
  }

  private static int crossed(Board board, int axis) {
    long crossings = crossings(board);
    return count(board.lines, l -> l.direction() % 2 == axis && (l.between() & crossings) != 0);
  }

  private static int count(List<Line> lines, Predicate<Line> which) {
    return (int) lines.stream().filter(which).count();
  }

  private void counting() {
    needs("lines", b -> b.lines.size());
    needs("half the lines", b -> (b.lines.size() + 1) / 2);
    needs("lines less crossings", b -> b.lines.size() - Long.bitCount(crossings(b)));
    needs("lines less one crossing", b -> b.lines.size() - Long.signum(crossings(b)));
    needs(
        "lines less two crossings", b -> b.lines.size() - Math.min(2, Long.bitCount(crossings(b))));
    needs("lines less crossed rows", b -> b.lines.size() - crossed(b, 0));
    needs("lines less crossed columns", b -> b.lines.size() - crossed(b, 1));
    needs(
        "lines less the fewer crossed",
        b -> b.lines.size() - Math.min(crossed(b, 0), crossed(b, 1)));
    needs("lines less half the crossed", b -> b.lines.size() - (crossed(b, 0) + crossed(b, 1)) / 2);
    needs(
        "the fuller axis",
        b ->
            Math.max(
                count(b.lines, l -> l.direction() % 2 == 0),
                count(b.lines, l -> l.direction() % 2 == 1)));
    needs("seen students", b -> Long.bitCount(union(b.lines, line -> 1L << line.student())));
    needs("seeing teachers", b -> Long.bitCount(union(b.lines, line -> 1L << line.teacher())));
    needs("cells by teachers", b -> Long.bitCount(union(b.lines, Line::byTeacher)));
    needs("cells by students", b -> Long.bitCount(union(b.lines, Line::byStudent)));
    for (int most : new int[] {4, 5}) {
      program("gives up over " + most + " lines", b -> b.possible && b.lines.size() <= most);
    }
    for (int most : new int[] {4, 5, 6, 7}) {
      program("gives up over " + most + " rays", b -> b.possible && rays(b).size() <= most);
      program(
          "gives up over " + 2 * most + " pairs", b -> b.possible && b.pairs.size() <= 2 * most);
    }
  }

  /** The program knows that a teacher beside a student means NO. */
  private void needs(String name, ToIntFunction<Board> obstacles) {
    program("counts " + name, b -> b.hides(b.empty) && obstacles.applyAsInt(b) <= JUDGE_OBSTACLES);
  }

  private void candidates() {
    limited("beside teachers", b -> b.near(b.teachers, 1));
    limited("beside students", b -> b.near(b.students, 1));
    limited("beside people", b -> b.near(~b.empty & ((1L << (b.size * b.size)) - 1), 1));
    limited("within two of teachers", b -> b.near(b.teachers, 2));
    limited("within two of students", b -> b.near(b.students, 2));
    limited("the teacher's end", b -> union(b.lines, Line::byTeacher));
    limited("the student's end", b -> union(b.lines, Line::byStudent));
    limited("either end", b -> union(b.lines, line -> line.byTeacher() | line.byStudent()));
    limited("crossings", WrongPlacements::crossings);
    limited("crossings and forced cells", b -> crossings(b) | forced(b));
    limited("the middles", b -> union(b.lines, WrongPlacements::middle));
    limited(
        "inner cells",
        b ->
            Board.places(b.empty)
                .filter(at -> at / b.size % (b.size - 1) > 0 && at % b.size % (b.size - 1) > 0)
                .mapToLong(at -> 1L << at)
                .sum());
    exactly("on lines", b -> union(b.lines, Line::between));
    exactly("between pairs", b -> union(b.pairs, Line::between));
    exactly("in line with teachers", b -> b.near(b.teachers, b.size));
    exactly("in line with students", b -> b.near(b.students, b.size));
    for (int needed : new int[] {0, 1, 2}) {
      program(
          "NO if just " + needed + " are needed",
          b ->
              b.possible
                  && IntStream.range(0, JUDGE_OBSTACLES)
                          .filter(k -> Board.anyChoice(b.empty, k, 0, b::hides))
                          .findFirst()
                          .orElse(-1)
                      != needed);
    }
  }

  private static long middle(Line line) {
    int half = Long.bitCount(line.between()) / 2;
    return Board.places(line.between()).skip(half).limit(1).mapToLong(at -> 1L << at).sum();
  }

  private void limited(String name, ToLongFunction<Board> cells) {
    exactly(name, cells);
    program(
        "at most three, " + name,
        board -> {
          long candidates = cells.applyAsLong(board) & board.empty;
          int count = Math.min(JUDGE_OBSTACLES, Long.bitCount(candidates));
          return Board.anyChoice(candidates, count, 0, board::hides);
        });
  }

  private void exactly(String name, ToLongFunction<Board> cells) {
    program(
        "exactly three, " + name,
        b -> Board.anyChoice(cells.applyAsLong(b) & b.empty, JUDGE_OBSTACLES, 0, b::hides));
  }
}

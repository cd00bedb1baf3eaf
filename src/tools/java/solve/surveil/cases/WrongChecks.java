package solve.surveil.cases;

import static solve.surveil.SurveilSolver.JUDGE_OBSTACLES;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import solve.judge.cases.Mistakes;
import solve.surveil.cases.Board.Line;

/** Wrong programs that try every placement, but misjudge some. */
final class WrongChecks {
  private final Mistakes<Board> mistakes;

  private WrongChecks(Mistakes<Board> mistakes) {
    this.mistakes = mistakes;
  }

  static void addTo(Mistakes<Board> mistakes) {
    WrongChecks checks = new WrongChecks(mistakes);
    checks.masks();
    checks.sight();
    checks.loops();
  }

  private void program(String name, Predicate<Board> saysYes) {
    mistakes.add(name, board -> saysYes.test(board) != board.possible);
  }

  private void apart(String name, Function<Board, IntUnaryOperator> lane) {
    placements(
        name,
        (b, set) ->
            b.hides(set)
                && Board.places(set).map(lane.apply(b)).distinct().count() == JUDGE_OBSTACLES);
  }

  private void placements(String name, BiPredicate<Board, Long> works) {
    program(name, b -> Board.anyChoice(b.empty, JUDGE_OBSTACLES, 0, set -> works.test(b, set)));
  }

  /** A shift of an int wraps at 32 in Java and on x86, or else the high bits are lost. */
  private void masks() {
    placements("a mask that wraps", (b, set) -> b.hides(wrapped(set)));
    placements("a mask that is cut", (b, set) -> b.hides(set & 0xffffffffL));
    placements("a mask of 31 bits", (b, set) -> b.hides(set & Integer.MAX_VALUE));
    placements("a mask whose sign spreads", (b, set) -> b.hides((int) wrapped(set)));
    checks(
        "lines that wrap",
        b ->
            b.lines.stream()
                .map(
                    l ->
                        new Line(
                            l.teacher(), l.student(), l.direction(), wrapped(l.between()), 0, 0))
                .toList());
  }

  private static long wrapped(long set) {
    long low = (set | (set >>> Integer.SIZE)) & 0xffffffffL;
    return low | (low << Integer.SIZE);
  }

  private void sight() {
    for (int most : new int[] {3, 4, 5, 6}) {
      checks("the first " + most + " lines", b -> b.lines.stream().limit(most).toList());
    }
    sees("no neighbours", (b, line) -> line.between() != 0);
    sees("only the last teacher counts", (b, line) -> b.teachers >> line.teacher() == 1);
    sees("only the last student counts", (b, line) -> b.students >> line.student() == 1);
    sees("one line for each teacher", (b, line) -> isFirst(b, line, Line::teacher));
    sees("one line for each student", (b, line) -> isFirst(b, line, Line::student));
    sees(
        "one line for each student and axis",
        (b, line) -> isFirst(b, line, l -> 2 * l.student() + l.direction() % 2));
    sees(
        "one line for each teacher and axis",
        (b, line) -> isFirst(b, line, l -> 2 * l.teacher() + l.direction() % 2));
    sees(
        "one line for each row or column",
        (b, line) ->
            isFirst(
                b,
                line,
                l ->
                    l.direction() % 2 == 0 ? l.teacher() / b.size : b.size + l.teacher() % b.size));
    sees("two lines for each student", (b, line) -> before(b, line, Line::student) < 2);
    sees("three lines for each student", (b, line) -> before(b, line, Line::student) < 3);
    sees("two lines for each teacher", (b, line) -> before(b, line, Line::teacher) < 2);
    sees("three lines for each teacher", (b, line) -> before(b, line, Line::teacher) < 3);
    sees(
        "sight stops at a cell that was seen",
        (b, line) ->
            b.lines.stream()
                .limit(b.lines.indexOf(line))
                .noneMatch(l -> (l.between() & line.between()) != 0));
    sees(
        "a teacher in sight of another is done",
        (b, line) ->
            (b.near(b.teachers & ((1L << line.teacher()) - 1), b.size) >> line.teacher() & 1) == 0);
  }

  private void loops() {
    apart("in different rows", b -> place -> place / b.size);
    apart("in different columns", b -> place -> place % b.size);
    program("obstacles stay", b -> b.hides(b.empty));
    program(
        "only the first try counts",
        b -> b.hides(Board.places(b.empty).limit(3).mapToLong(at -> 1L << at).sum()));
    program(
        "only the last try counts",
        b ->
            b.hides(
                Board.places(b.empty)
                    .skip(Long.bitCount(b.empty) - 3)
                    .mapToLong(at -> 1L << at)
                    .sum()));
    placements(
        "the first obstacle stays",
        (b, set) -> b.hides(set | (b.empty & (Long.lowestOneBit(set) - 1))));
    placements("the first empty cell stays", (b, set) -> b.hides(set | Long.lowestOneBit(b.empty)));
    placements("the last empty cell stays", (b, set) -> b.hides(set | Long.highestOneBit(b.empty)));
    placements(
        "an obstacle anywhere in the lane",
        (b, set) -> b.lines.stream().allMatch(l -> (lane(b, l) & set) != 0));
  }

  private static long lane(Board board, Line line) {
    return line.direction() % 2 == 0
        ? ((1L << board.size) - 1) << (line.teacher() / board.size * board.size)
        : SightLines.firstColumn(board.size) << (line.teacher() % board.size);
  }

  private static boolean isFirst(Board board, Line line, ToIntFunction<Line> key) {
    return before(board, line, key) == 0;
  }

  /** How many earlier lines have the same key. */
  private static long before(Board board, Line line, ToIntFunction<Line> key) {
    List<Line> earlier = board.lines.subList(0, board.lines.indexOf(line));
    return earlier.stream().filter(other -> key.applyAsInt(other) == key.applyAsInt(line)).count();
  }

  private void sees(String name, BiPredicate<Board, Line> which) {
    checks(name, b -> b.lines.stream().filter(line -> which.test(b, line)).toList());
  }

  /** The program tries every placement, but against other lines than the true ones. */
  private void checks(String name, Function<Board, List<Line>> lines) {
    program(
        "checks: " + name,
        board -> {
          List<Line> checked = lines.apply(board);
          return Board.anyChoice(
              board.empty, JUDGE_OBSTACLES, 0, set -> Board.blocks(checked, set));
        });
  }
}

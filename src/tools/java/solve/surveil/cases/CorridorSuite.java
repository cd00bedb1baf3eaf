package solve.surveil.cases;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.judge.cases.Mistakes;
import solve.judge.cases.SuiteFile;
import solve.surveil.Corridor;
import solve.surveil.io.CorridorFormat;
import solve.view.Symmetry;
import solve.view.Words;

/**
 * Chooses the corridors on which solve judge scores a solution, and stores them. Most are tight:
 * one sight line missed turns a NO into YES, and one cell left untried turns a YES into NO.
 */
public final class CorridorSuite {
  private static final int DRAWS = 6_000;
  private static final int STEPS = 300;

  private final Map<String, Corridor> cases = new LinkedHashMap<>();
  private final CorridorCover cover = new CorridorCover();

  private CorridorSuite() {}

  public static void main(String[] args) throws IOException {
    CorridorSuite suite = covering();
    Mistakes<Board> mistakes = WrongPlacements.catalogue();
    int number = 0;
    for (Board board : mistakes.choose(suite.boards(), pool())) {
      suite.cases.put(
          "misleading-" + board.size + "x" + board.size + "-" + ++number, board.corridor);
    }
    System.out.println(mistakes.size() + " programs lack " + mistakes.lacking(suite.boards()));
    suite.sortBySize();
    suite.addCrowdedLines();
    Map<String, String> texts = new LinkedHashMap<>();
    suite.cases.forEach((name, corridor) -> texts.put(name, CorridorFormat.write(corridor)));
    SuiteFile.write("surveil", texts);
  }

  private void sortBySize() {
    Map<String, Corridor> unsorted = new LinkedHashMap<>(cases);
    cases.clear();
    unsorted.entrySet().stream()
        .sorted(Comparator.comparingInt(next -> next.getValue().size()))
        .forEach(next -> cases.put(next.getKey(), next.getValue()));
  }

  /** These follow the sorted cases, because users' reports name those by their numbers. */
  private void addCrowdedLines() {
    add("spare-obstacle-in-a-blocked-line", "TXXS XSSS SSSS SSSS");
    add("two-obstacles-in-one-line", "XSSXX TXXXS XTTXX XXXXX XXXXX");
    Mistakes<Board> mistakes = CrowdedLines.catalogue();
    int number = 0;
    for (Board board : mistakes.choose(boards(), CrowdedLines.pool())) {
      cases.put("crowded-line-" + board.size + "x" + board.size + "-" + ++number, board.corridor);
    }
    System.out.println(mistakes.size() + " programs lack " + mistakes.lacking(boards()));
  }

  private List<Board> boards() {
    return cases.values().stream().map(Board::new).toList();
  }

  private static Stream<Board> pool() {
    Random random = new Random(1);
    return IntStream.range(0, DRAWS)
        .mapToObj(draw -> tangle(draw < DRAWS / 10 ? 5 : 6, random))
        .filter(CorridorFormat::hasJudgeCounts)
        .distinct()
        .map(Board::new);
  }

  /** Climbs toward some number of sight lines that need some number of obstacles. */
  private static Corridor tangle(int size, Random random) {
    int needed = random.nextInt(10) == 0 ? random.nextInt(3) : random.nextInt(3, 5);
    int wanted = needed + random.nextInt(needed + 1);
    int crowd = random.nextInt(4, 20);
    long teachers = 0;
    long students = 0;
    int least = distance(new SightLines(teachers, students, size), wanted, needed);
    for (int step = 0; step < STEPS || (least > 0 && step < 5 * STEPS); step++) {
      long moved = (1L << random.nextInt(size * size)) | (1L << random.nextInt(size * size));
      long newTeachers = (teachers & ~moved) | (moved & random.nextLong() & random.nextLong());
      long newStudents = ((students & ~moved) | (moved & random.nextLong())) & ~newTeachers;
      if (Long.bitCount(newTeachers) <= CorridorFormat.JUDGE_MAX_TEACHERS
          && Long.bitCount(newStudents) <= crowd) {
        int distance = distance(new SightLines(newTeachers, newStudents, size), wanted, needed);
        if (distance <= least) {
          least = distance;
          teachers = newTeachers;
          students = newStudents;
        }
      }
    }
    Floor floor = new Floor(size, Corridor.Content.EMPTY);
    Board.places(teachers).forEach(at -> floor.put(at / size, at % size, Corridor.Content.TEACHER));
    Board.places(students).forEach(at -> floor.put(at / size, at % size, Corridor.Content.STUDENT));
    return floor.corridor();
  }

  private static int distance(SightLines lines, int wanted, int needed) {
    for (int line = 0; line < lines.count; line++) {
      if (lines.gap[line] == 0) {
        return Integer.MAX_VALUE;
      }
    }
    return Math.abs(lines.count - wanted) + 2 * Math.abs(lines.fewestWithout(0) - needed);
  }

  /** The written cases are too full or too bare to be found, or are known to mislead. */
  private static CorridorSuite covering() {
    CorridorSuite suite = new CorridorSuite();
    suite.add("nothing-to-block", "TXX XSX XXX");

    // A corner blocks nothing, so it is needed only as one of the last three empty cells.
    suite.add("three-empty-cells-top", "XTX SXS SSS");
    suite.add("three-empty-cells-bottom", "SSS SXS XTX");
    suite.cover(3, 2, 2, 8);
    suite.addTurned("three-empty-cells-4x4", "TXSS XSSS SSSS SSSX");
    suite.cover(4, 4, 4, 4);
    suite.addTurned("three-empty-cells-5x5", "TXSSS XSSSS SSSSS SSSSS SSSSX");
    suite.cover(5, 8, 9, 4);
    suite.add("two-people", "XXXXXX XXXXXX XXXXXX XXXXXX XXXXXX XXXTXS");
    suite.add("two-people-first", "SXTXXX XXXXXX XXXXXX XXXXXX XXXXXX XXXXXX");
    suite.add("student-seen-from-four-sides", "XXTXXX XXXXXX TXSXXT XXXXXX XXXXXX XXTXXX");
    suite.add("teacher-sees-four-ways", "XXXSXX XXXXXX XXXXXX SXXTXS XXXXXX XXXSXX");
    suite.add("every-teacher-sees-four-ways", "XSXSXS SXTXTX XTXSXS SXSXTX XSXTXS SXSXSX");
    suite.add("first-three-empty-cells", "TTXSSS TXSSSS XSSSSS SSSSSS SSSSSS SSSSSX");
    suite.add("last-three-empty-cells", "XSSSSS SSSSSS SSSSSS SSSSSX SSSSXT SSSXTT");
    suite.add("thirty-students", "SSSXTT SSSSXT SSSSSX SSSSSS SSSSSS SSSSSS");
    suite.add("first-of-thirty-seen", "STXSSS XXSSSS SSSSSS SSSSSS SSSSSS SSSSXX");
    suite.add("last-of-thirty-seen", "XXSSSS SSSSSS SSSSSS SSSSSS SSSSXX SSSXTS");
    suite.add("obstacles-in-a-row", "XTTTXX XXXXXX XSSSXX XXXXXS TXXXXX XXXXXX");
    suite.add("obstacles-in-a-column", "XXXXTX XXXXXX XXXXXX SXTXXX SXTXXX SXTXXX");
    suite.add("obstacle-far-from-teachers", "XXSXTX XXXXXX SXXXXX XXXXXX TXXXXS XXXXSX");
    suite.add("obstacle-far-from-students", "XXTXSX XXXXXX TXXXXX XXXXXX SXXXXT XXXXTX");
    suite.add("obstacles-beside-nobody", "XXTTXX XXXXXX TXXXXS TXXXXS XXXXXX TXSSXX");
    suite.cover(6, 14, 28, 7);
    suite.add("nothing-to-block-mirrored", "XXT XSX XXX");
    suite.add("student-behind-student", "TXSS XXXX SXXX SXXX");
    suite.add("seen-from-three-sides", "XXXTX XSXXX TXSXT XXXSX XXTXX");
    suite.add("crossing-lines", "XTXXXX SXTXXX XSXXXX XXXXTX XXXSXT XXXXSX");
    suite.add("first-crossing-misleads", "XXTXXX XXXTXX SSXXXT XXXXXX XTXSXX XXSXXX");
    suite.add("one-teacher-four-lines", "XXSXXX XXXXXX SXTXXS XXXXXX XXXXXX XXSXXX");
    suite.addTurned("two-cells-in-line-with-the-student", "SXT XXX TXX");
    // Three rows and three columns have a crossing, but only two crossings can be used together.
    suite.addTurned("crossings-on-two-lines", "XSSSX SXXXT SXTTX SXTXX XTXXX");
    suite.add("student-in-the-middle", "XXTXX XXXXX TXSXT XXXXX XXTXX");
    suite.add("student-seen-from-four-walls", "XXXTXX XXXXXX XXXXXX TXXSXT XXXXXX XXXTXX");
    return suite;
  }

  private void add(String name, String rows) {
    cases.put(name, Corridor.of(rows.split(" ", -1)));
  }

  private void addTurned(String name, String rows) {
    Corridor upright = Corridor.of(rows.split(" ", -1));
    int size = upright.size();
    Set<Corridor> seen = new HashSet<>();
    for (Symmetry symmetry : Symmetry.values()) {
      Floor floor = new Floor(size, Corridor.Content.EMPTY);
      for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
          floor.put(
              symmetry.row(size, row, column),
              symmetry.column(size, row, column),
              upright.at(row, column));
        }
      }
      if (seen.add(floor.corridor())) {
        cases.put(name + "-" + Words.dashed(symmetry), floor.corridor());
      }
    }
  }

  /** Takes a count for each kind, in their order. */
  private void cover(int size, int... counts) {
    CorridorCover.Kind[] kinds = CorridorCover.Kind.values();
    for (int kind = 0; kind < kinds.length; kind++) {
      for (int number = 1; number <= counts[kind]; number++) {
        Corridor corridor = cover.next(size, kinds[kind]);
        cases.put(Words.dashed(kinds[kind]) + "-" + size + "x" + size + "-" + number, corridor);
      }
    }
  }
}

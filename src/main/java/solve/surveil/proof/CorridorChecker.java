package solve.surveil.proof;

import java.io.Reader;
import java.util.BitSet;
import solve.certificate.ProofReader;
import solve.certificate.Rejection;
import solve.surveil.Cell;
import solve.surveil.Corridor;
import solve.surveil.Corridor.Content;

/** Checks a corridor's certificate, in O(N²). */
public final class CorridorChecker {
  private final Corridor corridor;
  private final int size;
  private final ProofReader in;

  /** The cells of the new obstacles or of the sight lines, at {@code row * size + column}. */
  private final BitSet taken = new BitSet();

  private CorridorChecker(Corridor corridor, ProofReader in) {
    this.corridor = corridor;
    this.in = in;
    size = corridor.size();
  }

  /** Returns the plain answer that is proved, or throws a {@link Rejection}. */
  public static String check(Corridor corridor, int obstacles, Reader certificate) {
    ProofReader in = new ProofReader(certificate, "surveil");
    CorridorChecker checker = new CorridorChecker(corridor, in);
    boolean yes = in.takes("YES");
    in.require(yes || in.takes("NO"), "the answer is neither YES nor NO");
    long holdsFor = yes ? checker.checkPlacement() : checker.checkImpossible(obstacles);
    in.expectEnd();
    in.require(
        holdsFor == obstacles, "it holds for --obstacles " + holdsFor + ", not " + obstacles);
    return yes ? "YES\n" : "NO\n";
  }

  /** Checks that the certificate's obstacles block every sight line, and returns their number. */
  private int checkPlacement() {
    while (in.takesLine("obstacle")) {
      Cell cell = readCell();
      take(cell.row(), cell.column());
    }
    // In each column and in the row, the last person with no obstacle after them.
    Content[] above = new Content[size];
    for (int row = 0; row < size; row++) {
      Content left = Content.OBSTACLE;
      for (int column = 0; column < size; column++) {
        Content here = taken.get(row * size + column) ? Content.OBSTACLE : corridor.at(row, column);
        if (here != Content.EMPTY) {
          if (areOpposed(left, here) || areOpposed(above[column], here)) {
            throw new Rejection(
                "a sight line that ends on (" + row + ", " + column + ") has no obstacle");
          }
          left = here;
          above[column] = here;
        }
      }
    }
    return taken.cardinality();
  }

  private static boolean areOpposed(Content a, Content b) {
    return (a == Content.TEACHER && b == Content.STUDENT)
        || (a == Content.STUDENT && b == Content.TEACHER);
  }

  /** Checks a proof of NO. Returns an obstacle count that it rules out, the given one if it can. */
  private long checkImpossible(int obstacles) {
    if (in.takesLine("full")) {
      return Math.max(obstacles, corridor.count(Content.EMPTY) + 1);
    }
    if (in.takesLine("adjacent")) {
      in.require(takeSightLine() == 0, "the two are not side by side");
      return obstacles;
    }
    long lines = 0;
    in.beginLine("sight");
    do {
      takeSightLine();
      lines++;
    } while (in.takesLine("sight"));
    return lines - 1;
  }

  /** Reads and checks a sight line, marks its empty cells as taken, and returns their number. */
  private int takeSightLine() {
    Cell teacher = readCell();
    Cell student = readCell();
    in.require(
        corridor.at(teacher.row(), teacher.column()) == Content.TEACHER,
        "the first cell holds no teacher");
    in.require(
        corridor.at(student.row(), student.column()) == Content.STUDENT,
        "the second cell holds no student");
    int down = student.row() - teacher.row();
    int right = student.column() - teacher.column();
    in.require(down == 0 || right == 0, "the two share no row and no column");
    int between = Math.abs(down) + Math.abs(right) - 1;
    for (int step = 1; step <= between; step++) {
      take(
          teacher.row() + step * Integer.signum(down),
          teacher.column() + step * Integer.signum(right));
    }
    return between;
  }

  private void take(int row, int column) {
    in.require(corridor.at(row, column) == Content.EMPTY, "a cell is not empty");
    in.require(!taken.get(row * size + column), "a cell is used twice");
    taken.set(row * size + column);
  }

  private Cell readCell() {
    return new Cell(in.index("a row", 0, size - 1), in.index("a column", 0, size - 1));
  }
}

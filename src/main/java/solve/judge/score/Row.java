package solve.judge.score;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.judge.students.Student;

/**
 * A line of a table. A solution that is marked by itself has no student.
 *
 * @param standings one for each problem
 */
public record Row(@Nullable Student student, List<Standing> standings) {
  /** The sum of her scores, unless a program of hers could not be judged. */
  OptionalInt total() {
    return standings.stream().anyMatch(Standing::isOpen)
        ? OptionalInt.empty()
        : OptionalInt.of(standings.stream().mapToInt(standing -> standing.mark().score()).sum());
  }

  Stream<Mark> marks() {
    return standings.stream().map(Standing::mark);
  }
}

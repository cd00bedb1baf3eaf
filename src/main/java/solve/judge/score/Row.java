package solve.judge.score;

import org.jspecify.annotations.Nullable;
import solve.judge.students.Student;

/** A line of a table. A solution that is marked by itself has no student. */
public record Row(@Nullable Student student, Standing standing) {}

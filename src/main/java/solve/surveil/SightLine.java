package solve.surveil;

/**
 * A teacher who sees a student, along a row or a column with only empty cells in between.
 *
 * @param teacher the teacher's cell
 * @param student the student's cell
 */
public record SightLine(Cell teacher, Cell student) {}

package solve.judge;

import java.util.List;
import java.util.function.Predicate;

/**
 * A part of a contest's score. It earns what its worst case earns.
 *
 * @param title what its inputs are, such as "trees"
 * @param partialPoints what a {@linkplain Problem#isPartial partly right} output earns
 * @param fits whether an input belongs to the subtask
 * @param shapes the shapes whose inputs always fit, at these {@code sizes}
 */
public record Subtask<I>(
    String title,
    int points,
    int partialPoints,
    Predicate<I> fits,
    List<Shape<I>> shapes,
    Sizes sizes) {
  public static final int FULL_SCORE = 100;

  /** Returns the only subtask of a problem that scores all or nothing. */
  public static <I> Subtask<I> whole(Problem<I> problem) {
    return new Subtask<>(
        "all", FULL_SCORE, 0, input -> true, problem.shapes(), problem.contest().sizes());
  }
}

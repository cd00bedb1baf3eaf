package solve.judge.marks;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import solve.judge.Verdict;
import solve.judge.score.Mark;
import solve.judge.score.Provenance;
import solve.judge.score.Result;

/**
 * What a run has found for one student, or for one solution by itself. Unlike a {@link Mark}, which
 * may hold megabytes of a program's output, it is small enough to keep for a whole class.
 *
 * @param entries one for each problem of the run
 */
public record Row(Owner owner, List<Entry> entries) {
  /**
   * One problem's share of a row.
   *
   * @param points the points for each subtask, or empty if there is no score
   * @param summary the note to use if the row has several problems
   */
  record Entry(
      String problem,
      Result.Kind kind,
      List<Integer> points,
      int passed,
      int cases,
      String solution,
      String language,
      Verdict verdict,
      String note,
      String summary,
      Provenance provenance) {
    static Entry of(Mark mark) {
      Result result = mark.result();
      List<Integer> points =
          result instanceof Result.Scored scored
              ? IntStream.range(0, mark.problem().subtasks().size())
                  .mapToObj(scored::points)
                  .toList()
              : List.of();
      return new Entry(
          mark.problem().name(),
          result.kind(),
          points,
          result.passed(),
          mark.cases().valid(),
          result.name(),
          result.language(),
          result.verdict(),
          mark.note(),
          mark.summary(),
          mark.provenance());
    }

    int score() {
      return points.stream().mapToInt(Integer::intValue).sum();
    }

    Figure figure() {
      return new Figure(kind, BigDecimal.valueOf(score()).stripTrailingZeros(), false);
    }
  }

  public static Row of(Owner owner, List<Mark> marks) {
    return new Row(owner, marks.stream().map(Entry::of).toList());
  }
}

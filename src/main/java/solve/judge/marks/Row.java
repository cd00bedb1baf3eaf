package solve.judge.marks;

import java.util.List;
import java.util.stream.IntStream;
import solve.judge.Verdict;
import solve.judge.score.Mark;
import solve.judge.score.Result;
import solve.view.Words;

/**
 * What a run has found for one student, or for one solution by itself. Unlike a {@link Mark}, which
 * may hold megabytes of a program's output, it is small enough to keep for a whole class.
 *
 * @param id empty if there is none
 * @param entries one for each problem of the run
 */
public record Row(String name, String id, List<Entry> entries) {
  /**
   * One problem's share of a row.
   *
   * @param points for each subtask; there are none without a score
   * @param summary the note, where the row has several problems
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
      String summary) {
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
          mark.summary());
    }

    int score() {
      return points.stream().mapToInt(Integer::intValue).sum();
    }
  }

  public static Row of(String name, String id, List<Mark> marks) {
    return new Row(name, id, marks.stream().map(Entry::of).toList());
  }

  /** The name and the id, as a person would say them. */
  String title() {
    return Words.nonEmpty(" ", name, id);
  }
}

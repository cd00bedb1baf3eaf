package solve.judge.score;

import java.nio.file.InvalidPathException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import solve.input.FileException;
import solve.input.InputException;
import solve.judge.Problem;
import solve.judge.language.Language;
import solve.judge.language.Workbench;
import solve.judge.students.Starter;
import solve.judge.students.Student;
import solve.view.Words;

/**
 * Finds a student's marks: for each problem, that of the best program in the best attempt.
 *
 * @param known all the problems, whose names in a path show what a program is for
 */
public record BestProgram(List<Scorer> scorers, List<? extends Problem<?>> known, Starter starter) {
  /** Orders the results of different attempts, worst first. */
  private static final Comparator<Result> BETTER =
      Ranking.BY_SCORE
          .thenComparing(result -> !Ranking.isRefusedHelper(result))
          .thenComparing(result -> !Ranking.isSilent(result))
          .thenComparing(Result::passed);

  public List<Mark> of(Student student) throws InterruptedException {
    // For each problem, the marks of the attempts that were needed.
    List<List<Mark>> marks = scorers.stream().<List<Mark>>map(any -> new ArrayList<>()).toList();
    List<String> files = new ArrayList<>();
    for (String name : student.attempts()) {
      List<Integer> open =
          IntStream.range(0, scorers.size())
              .filter(index -> marks.get(index).stream().noneMatch(mark -> mark.result().isFull()))
              .boxed()
              .toList();
      if (open.isEmpty()) {
        break;
      }
      Queue<Integer> unmarked = new ArrayDeque<>(open);
      try (Workbench bench = new Workbench()) {
        Attempt attempt = new Attempt(this, student, name, bench);
        files.addAll(attempt.files());
        for (int index : open) {
          marks.get(index).add(attempt.markFor(scorers.get(index)));
          unmarked.remove();
        }
      } catch (InputException | FileException | InvalidPathException e) {
        unmarked.forEach(
            index ->
                marks
                    .get(index)
                    .add(new Mark(scorers.get(index).cases(), new Result.NotJudged("", e))));
      }
    }
    return marks.stream().map(all -> counted(all, student.attempts(), files)).toList();
  }

  private static Mark counted(List<Mark> all, List<String> attempts, List<String> files) {
    Mark best = Collections.max(all, Comparator.comparing(Mark::result, BETTER));
    Result result = best.result();
    OptionalInt soFar =
        all.stream()
            .flatMap(mark -> Stream.concat(Stream.of(mark.result()), mark.others().stream()))
            .filter(Result.Scored.class::isInstance)
            .mapToInt(Result::score)
            .max();
    if (result instanceof Result.NotJudged open && soFar.isPresent()) {
      result = open.withBestScore(soFar.getAsInt());
    } else if (result instanceof Result.NoWork
        && !files.isEmpty()
        && files.stream().allMatch(file -> Language.of(file).isEmpty())) {
      // The student's program may be in a text or a picture.
      String fault =
          "there is no source in a language that solve takes; found " + Words.some(files);
      result = new Result.NotJudged("", new InputException(fault));
    }
    List<String> others = new ArrayList<>(attempts);
    String own = others.remove(all.indexOf(best));
    String which =
        others.isEmpty() ? "" : "attempt " + own + " counts; other attempts: " + Words.some(others);
    Set<String> handedIn = new HashSet<>();
    Set<List<String>> tried = new HashSet<>();
    for (Mark mark : all) {
      handedIn.addAll(mark.provenance().handedIn());
      tried.addAll(mark.provenance().tried());
    }
    return new Mark(
        best.cases(),
        result,
        best.others(),
        best.explained(),
        best.untried(),
        which,
        new Provenance(best.provenance().program(), Set.copyOf(handedIn), Set.copyOf(tried)));
  }
}

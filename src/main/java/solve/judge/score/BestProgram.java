package solve.judge.score;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import solve.input.FileException;
import solve.input.InputException;
import solve.judge.Problem;
import solve.judge.Subtask;
import solve.judge.Verdict;
import solve.judge.language.Language;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;
import solve.judge.process.Scratch;
import solve.judge.students.Student;

/**
 * Finds a student's marks: for each problem, that of her best program in her best attempt.
 *
 * @param known all the problems, whose names in a path show what a program is for
 */
public record BestProgram(List<Marking> markings, List<? extends Problem<?>> known) {
  private static final int MOST_PROGRAMS = 50;

  /** These include her helpers, which only a build can tell from programs. */
  private static final int MOST_SOURCES = 200;

  public Row of(Student student) throws InterruptedException {
    List<List<Standing>> attempts = new ArrayList<>();
    for (String attempt : student.attempts()) {
      attempts.add(of(student, attempt));
    }
    List<Standing> counted = new ArrayList<>();
    for (int problem = 0; problem < markings.size(); problem++) {
      int column = problem;
      List<Standing> all = attempts.stream().map(attempt -> attempt.get(column)).toList();
      Standing best =
          all.stream()
              .reduce(
                  BinaryOperator.maxBy(
                      Comparator.comparing(Standing::mark, better(markings.get(column)))))
              .orElseThrow();
      List<String> others = new ArrayList<>(student.attempts());
      String own = others.remove(all.indexOf(best));
      counted.add(
          others.isEmpty()
              ? best
              : best.among("attempt " + own + " counts; other attempts: " + Standing.some(others)));
    }
    return new Row(student, counted);
  }

  /**
   * Full marks are best. Next is a program that was not judged, since it might have had them. Of
   * two with one score, one that names the problem is better, and a module that was run by itself
   * is worse.
   */
  private static Comparator<Mark> better(Marking marking) {
    return Comparator.<Mark, Boolean>comparing(mark -> mark.score() == Subtask.FULL_SCORE)
        .thenComparing(Mark::isOfAProgram)
        .thenComparing(mark -> (mark instanceof Mark.NotJudged) == mark.isOfAProgram())
        .thenComparing(Mark::score)
        .thenComparing(mark -> marking.problem().isNamedIn(mark.solution().name()))
        .thenComparing(mark -> marking.runsAll() ? mark.passed() : 0)
        .thenComparing(mark -> !(mark instanceof Scorecard card && card.isSilent()));
  }

  private List<Standing> of(Student student, String attempt) throws InterruptedException {
    try (Scratch scratch = new Scratch()) {
      List<String> files = student.unpack(attempt, scratch);
      List<Standing> standings = new ArrayList<>();
      for (Marking marking : markings) {
        List<Solution> sources = sourcesFor(marking.problem(), files, scratch.folder);
        standings.add(sources.isEmpty() ? noSource(marking, files) : best(marking, sources));
      }
      return standings;
    } catch (InputException | FileException | InvalidPathException e) {
      Mark mark = new Mark.NotJudged(Solution.none(""), e);
      return markings.stream().map(marking -> new Standing(marking.cases(), mark)).toList();
    }
  }

  /** Those that name the problem come first, then Main.java, and then the rest in their order. */
  private List<Solution> sourcesFor(Problem<?> problem, List<String> files, Path folder) {
    List<Solution> sources = new ArrayList<>();
    for (String file : files) {
      Language.of(file)
          .filter(language -> language.isTakenBy(problem))
          .filter(
              any ->
                  problem.isNamedIn(file)
                      || known.stream().noneMatch(other -> other.isNamedIn(file)))
          .map(
              language ->
                  new SourceFile(
                      folder.resolve(file), language, folder, SourceFile.Scope.HER_FOLDER))
          .ifPresent(source -> sources.add(Solution.of(file, source)));
    }
    sources.sort(
        Comparator.<Solution, Boolean>comparing(source -> !problem.isNamedIn(source.name()))
            .thenComparing(
                source -> !Path.of(SourceFile.properName(source.name())).endsWith("Main.java")));
    return sources;
  }

  private static Standing noSource(Marking marking, List<String> files) {
    String found =
        files.isEmpty()
            ? "no file was found; hidden ones, and folders such as venv, are passed over"
            : (files.stream()
                        .anyMatch(
                            file ->
                                Language.of(file)
                                    .filter(any -> any.isTakenBy(marking.problem()))
                                    .isPresent())
                    ? "each source is named after another problem than "
                    : "no source in a language that solve takes for ")
                + marking.problem().name()
                + "; found "
                + Standing.some(files);
    return new Standing(
        marking.cases(),
        new Mark.NotJudged(Solution.none(""), new InputException(found), Verdict.NJ, false));
  }

  /** Full marks end the search. */
  private static Standing best(Marking marking, List<Solution> sources)
      throws InterruptedException {
    List<Mark> marks = new ArrayList<>();
    List<Solution> untried = List.of();
    for (Solution source : sources) {
      if (marks.size() == MOST_SOURCES
          || marks.stream().filter(Mark::isOfAProgram).count() == MOST_PROGRAMS) {
        String limit =
            "only the first "
                + MOST_PROGRAMS
                + " programs, among "
                + MOST_SOURCES
                + " sources, are tried";
        marks.add(new Mark.NotJudged(source, new InputException(limit)));
        break;
      }
      Mark mark = marking.markOrExplain(source);
      marks.add(mark);
      if (mark.score() == Subtask.FULL_SCORE) {
        untried = sources.subList(marks.size(), sources.size());
        break;
      }
    }
    Mark counted = marks.stream().reduce(BinaryOperator.maxBy(better(marking))).orElseThrow();
    marks.removeIf(mark -> mark.equals(counted) || !mark.isOfAProgram());
    return new Standing(marking.cases(), counted, marks, untried, "");
  }
}

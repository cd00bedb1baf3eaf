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
public record BestProgram(List<Scorer> scorers, List<? extends Problem<?>> known) {
  private static final int MOST_PROGRAMS = 50;

  /** These include her helpers, which only a build can tell from programs. */
  private static final int MOST_SOURCES = 200;

  public List<Mark> of(Student student) throws InterruptedException {
    List<List<Mark>> attempts = new ArrayList<>();
    for (String attempt : student.attempts()) {
      attempts.add(of(student, attempt));
    }
    List<Mark> counted = new ArrayList<>();
    for (int problem = 0; problem < scorers.size(); problem++) {
      int column = problem;
      List<Mark> all = attempts.stream().map(attempt -> attempt.get(column)).toList();
      Mark best =
          all.stream()
              .reduce(
                  BinaryOperator.maxBy(
                      Comparator.comparing(Mark::result, better(scorers.get(column)))))
              .orElseThrow();
      List<String> others = new ArrayList<>(student.attempts());
      String own = others.remove(all.indexOf(best));
      counted.add(
          others.isEmpty()
              ? best
              : best.among("attempt " + own + " counts; other attempts: " + Mark.some(others)));
    }
    return counted;
  }

  /**
   * Full marks are best. Next is a program that was not judged, since it might have had them. Of
   * two with one score, one that names the problem is better, and a module that was run by itself
   * is worse.
   */
  private static Comparator<Result> better(Scorer scorer) {
    return Comparator.<Result, Boolean>comparing(mark -> scoreOf(mark) == Subtask.FULL_SCORE)
        .thenComparing(BestProgram::isOfAProgram)
        .thenComparing(
            mark ->
                isOfAProgram(mark)
                    ? mark instanceof Result.NotJudged
                    : mark instanceof Result.Scored)
        .thenComparing(BestProgram::scoreOf)
        .thenComparing(mark -> scorer.problem().isNamedIn(mark.name()))
        .thenComparing(
            mark -> scorer.runsAll() && mark instanceof Scorecard card ? card.passed() : 0)
        .thenComparing(mark -> !(mark instanceof Scorecard card && card.isSilent()));
  }

  private List<Mark> of(Student student, String attempt) throws InterruptedException {
    try (Scratch scratch = new Scratch()) {
      List<String> files = student.unpack(attempt, scratch);
      List<Mark> marks = new ArrayList<>();
      for (Scorer scorer : scorers) {
        List<Solution> sources = sourcesFor(scorer.problem(), files, scratch.folder);
        marks.add(sources.isEmpty() ? noSource(scorer, files) : best(scorer, sources));
      }
      return marks;
    } catch (InputException | FileException | InvalidPathException e) {
      Result mark = new Result.NotJudged("", e);
      return scorers.stream().map(scorer -> new Mark(scorer.cases(), mark)).toList();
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

  private static Mark noSource(Scorer scorer, List<String> files) {
    String found =
        files.isEmpty()
            ? "no file was found; hidden ones, and folders such as venv, are passed over"
            : (files.stream()
                        .anyMatch(
                            file ->
                                Language.of(file)
                                    .filter(any -> any.isTakenBy(scorer.problem()))
                                    .isPresent())
                    ? "each source is named after another problem than "
                    : "no source in a language that solve takes for ")
                + scorer.problem().name()
                + "; found "
                + Mark.some(files);
    return new Mark(scorer.cases(), new Result.NoWork(found));
  }

  /** Full marks end the search. */
  private Mark best(Scorer scorer, List<Solution> sources) throws InterruptedException {
    List<Result> marks = new ArrayList<>();
    List<Solution> untried = List.of();
    for (Solution source : sources) {
      if (marks.size() == MOST_SOURCES
          || marks.stream().filter(BestProgram::isOfAProgram).count() == MOST_PROGRAMS) {
        String limit =
            "only the first "
                + MOST_PROGRAMS
                + " programs, among "
                + MOST_SOURCES
                + " sources, are tried";
        marks.add(new Result.NotJudged(source, Verdict.NJ, new InputException(limit)));
        break;
      }
      Result mark = scorer.scoreOrExplain(source);
      marks.add(mark);
      if (scoreOf(mark) == Subtask.FULL_SCORE) {
        untried = sources.subList(marks.size(), sources.size());
        break;
      }
    }
    Result counted = marks.stream().reduce(BinaryOperator.maxBy(better(scorer))).orElseThrow();
    if (!isOfAProgram(counted) && scorers.size() > 1) {
      return new Mark(scorer.cases(), new Result.NoWork(counted.note()));
    }
    marks.removeIf(mark -> mark.equals(counted) || !isOfAProgram(mark));
    return new Mark(scorer.cases(), counted, marks, untried, "");
  }

  private static int scoreOf(Result result) {
    return result instanceof Result.Scored scored ? scored.score() : 0;
  }

  /** False if there was nothing to start, as with no source at all, or only helpers. */
  private static boolean isOfAProgram(Result result) {
    return result instanceof Result.NotCompiled refused
        ? refused.fault().isProgram
        : !(result instanceof Result.NoWork);
  }
}

package solve.judge.score;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import solve.input.FileException;
import solve.input.InputException;
import solve.judge.Subtask;
import solve.judge.language.Language;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;
import solve.judge.process.Scratch;
import solve.judge.students.Student;

/** Finds a student's mark: that of the best of her programs. */
public record BestProgram(Marking marking) {
  private static final int MOST_PROGRAMS = 50;

  /** These include her helpers, which only a build can tell from programs. */
  private static final int MOST_SOURCES = 200;

  /** A higher score is better. Of two with one score, a module that is run by itself is worse. */
  private static final Comparator<Mark> BETTER =
      Comparator.comparing(Mark::score)
          .thenComparing(mark -> !(mark instanceof Scorecard card && card.isSilent()));

  public Row of(Student student) throws InterruptedException {
    try (Scratch scratch = new Scratch()) {
      return new Row(student, of(student.unpackInto(scratch), scratch.folder));
    } catch (InputException | FileException | InvalidPathException e) {
      return new Row(student, notJudged(e));
    }
  }

  private Standing of(List<String> files, Path folder) throws InterruptedException {
    List<Solution> sources = new ArrayList<>();
    for (String file : files) {
      Language.of(file)
          .filter(language -> language.isTakenBy(marking.problem()))
          .map(
              language ->
                  new SourceFile(
                      folder.resolve(file), language, folder, SourceFile.Scope.HER_FOLDER))
          .ifPresent(source -> sources.add(Solution.of(file, source)));
    }
    if (sources.isEmpty()) {
      return notJudged(
          new InputException(
              files.isEmpty()
                  ? "no file was found; hidden ones, and folders such as venv, are passed over"
                  : "no source in a language that solve takes for "
                      + marking.problem().name()
                      + "; found "
                      + Standing.some(files)));
    }
    sources.sort(
        Comparator.comparing(
            source -> !Path.of(SourceFile.properName(source.name())).endsWith("Main.java")));
    return best(sources);
  }

  private Standing notJudged(RuntimeException cause) {
    return new Standing(marking.problem(), new Mark.NotJudged(Solution.none(""), cause));
  }

  /**
   * Full marks end the search. Without them, a program that was not judged might have done better.
   */
  private Standing best(List<Solution> sources) throws InterruptedException {
    List<Mark> programs = new ArrayList<>();
    List<Mark> helpers = new ArrayList<>();
    for (int tried = 0; tried < sources.size(); tried++) {
      if (programs.size() == MOST_PROGRAMS || tried == MOST_SOURCES) {
        String limit =
            "only the first "
                + MOST_PROGRAMS
                + " programs, among "
                + MOST_SOURCES
                + " sources, are tried";
        programs.add(new Mark.NotJudged(sources.get(tried), new InputException(limit)));
        break;
      }
      Mark mark = marking.markOrExplain(sources.get(tried));
      if (mark.score() == Subtask.FULL_SCORE) {
        return new Standing(
            marking.problem(), mark, programs, sources.subList(tried + 1, sources.size()));
      }
      (mark instanceof Mark.NotCompiled refused && !refused.fault().isProgram ? helpers : programs)
          .add(mark);
    }
    Mark counted =
        programs.stream()
            .filter(Mark.NotJudged.class::isInstance)
            .findFirst()
            .or(() -> programs.stream().reduce(BinaryOperator.maxBy(BETTER)))
            .orElseGet(() -> helpers.get(0));
    programs.remove(counted);
    return new Standing(marking.problem(), counted, programs, List.of());
  }
}

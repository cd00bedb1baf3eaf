package solve.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import solve.console.Streams;
import solve.input.FileException;
import solve.input.UsageException;
import solve.judge.InOrder;
import solve.judge.Problem;
import solve.judge.cases.FileTree;
import solve.judge.language.Language;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;
import solve.judge.language.Turns;
import solve.judge.language.Workbench;
import solve.judge.marks.Columns;
import solve.judge.marks.MarksFile;
import solve.judge.marks.Row;
import solve.judge.marks.Table;
import solve.judge.score.BestProgram;
import solve.judge.score.Mark;
import solve.judge.score.Result;
import solve.judge.score.ScoreText;
import solve.judge.score.Scorer;
import solve.judge.students.Starter;
import solve.judge.students.Student;

/**
 * Marks one solution, several or a class. Each way gives an exit status.
 *
 * @param scorers one for each problem; only a class can have several
 * @param csv opens the file of marks, if one was asked for
 */
record JudgeJob(
    List<Scorer> scorers,
    Columns columns,
    int jobs,
    Supplier<Optional<MarksFile>> csv,
    Streams streams) {
  /** The work for one row. */
  private record Entrant(
      String name,
      String id,
      Turns.Step<List<Mark>, RuntimeException> marker,
      Consumer<List<Mark>> report) {}

  int ofOne(Solution solution) throws InterruptedException {
    Optional<MarksFile> file = csv.get();
    Result result;
    try (Workbench bench = new Workbench()) {
      result = scorers.get(0).score(solution, bench, jobs, streams.progress());
      scorers.get(0).diagnose(result);
    }
    streams.progress().clear();
    streams.report().print(ScoreText.report(result));
    file.ifPresent(open -> open.add(0, Row.of(solution.name(), "", marksOf(result))));
    file.ifPresent(MarksFile::close);
    return Status.of(result.isPerfect());
  }

  int ofSources(List<Path> paths) throws InterruptedException {
    Set<Path> files = new LinkedHashSet<>();
    List<Path> unreadable = new ArrayList<>();
    paths.forEach(
        path ->
            files.addAll(Files.isDirectory(path) ? sourcesUnder(path, unreadable) : List.of(path)));
    List<Entrant> all = new ArrayList<>();
    for (Path file : files) {
      Solution solution = SourceFile.named(file, SourceFile.Scope.ALONE);
      all.add(new Entrant(solution.name(), "", () -> alone(solution), marks -> {}));
    }
    for (Path folder : unreadable) {
      String name = folder.toString();
      FileException fault = new FileException("read the folder", new AccessDeniedException(name));
      all.add(new Entrant(name, "", () -> marksOf(new Result.NotJudged(name, fault)), marks -> {}));
    }
    return table(all);
  }

  private List<Mark> alone(Solution solution) throws InterruptedException {
    try (Workbench bench = new Workbench()) {
      return marksOf(scorers.get(0).scoreOrExplain(solution, bench));
    }
  }

  private List<Mark> marksOf(Result result) {
    return List.of(new Mark(scorers.get(0).cases(), result));
  }

  private static List<Path> sourcesUnder(Path folder, List<Path> unreadable) {
    FileTree tree = FileTree.under(folder);
    unreadable.addAll(tree.unreadable());
    List<Path> files =
        tree.files().stream()
            .filter(file -> Language.of(file.toString()).isPresent() && Files.isRegularFile(file))
            .toList();
    if (files.isEmpty()) {
      throw new UsageException("no source file (" + Language.allEndings() + ") found in " + folder);
    }
    return files;
  }

  int ofClass(
      List<Student> students,
      List<? extends Problem<?>> known,
      Starter starter,
      BiConsumer<Student, List<Mark>> report)
      throws InterruptedException {
    BestProgram best = new BestProgram(scorers, known, starter);
    return table(
        students.stream()
            .map(
                one ->
                    new Entrant(
                        one.name, one.id, () -> best.of(one), marks -> report.accept(one, marks)))
            .toList());
  }

  /** Each row is saved as soon as it is done, and printed in its turn. */
  private int table(List<Entrant> all) throws InterruptedException {
    Optional<MarksFile> file = csv.get();

    InOrder.Task<List<Mark>> task =
        index -> {
          Entrant entrant = all.get(index);
          List<Mark> marks = markFairly(entrant.marker);
          file.ifPresent(open -> open.add(index, Row.of(entrant.name, entrant.id, marks)));
          entrant.report.accept(marks);
          return marks;
        };
    Table table = new Table(columns, streams.report());
    boolean allPerfect = true;
    List<UsageException> missingTools = new ArrayList<>();
    try (InOrder<List<Mark>> marked = new InOrder<>(all.size(), jobs, task)) {
      for (int index = 0; index < all.size(); index++) {
        String noun = columns.isOfStudents() ? "student " : "solution ";
        streams.progress().show(noun + (index + 1) + " of " + all.size());
        List<Mark> marks = marked.next();
        streams.progress().clear();
        table.print(Row.of(all.get(index).name, all.get(index).id, marks), marks);
        allPerfect &= marks.stream().allMatch(mark -> mark.result().isPerfect());
        missingTools.addAll(causes(marks, UsageException.class));
      }
      table.end();
    } finally {
      file.ifPresent(MarksFile::close);
    }
    if (!missingTools.isEmpty()) {
      throw missingTools.get(0);
    }
    return Status.of(allPerfect);
  }

  /**
   * Another's program may have used up the disk or the processes. Then she is marked again, alone.
   */
  private static List<Mark> markFairly(Turns.Step<List<Mark>, RuntimeException> marker)
      throws InterruptedException {
    List<Mark> marks = marker.run();
    return causes(marks, FileException.class).isEmpty() ? marks : Turns.alone(marker);
  }

  /** The causes of one kind for which some work was not judged. */
  private static <T> List<T> causes(List<Mark> marks, Class<T> kind) {
    return marks.stream()
        .flatMap(
            mark ->
                mark.result() instanceof Result.NotJudged open
                    ? Stream.of(open.cause())
                    : Stream.empty())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }
}

package solve.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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
import solve.judge.marks.Owner;
import solve.judge.marks.Reports;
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
 * Marks one solution, several or a class, and returns an exit status.
 *
 * @param scorers one for each problem; only a class can have several
 * @param csv opens the file for these owners' marks, if one was asked for
 */
record JudgeJob(
    List<Scorer> scorers,
    Columns columns,
    int jobs,
    Function<List<Owner>, Optional<MarksFile>> csv,
    Streams streams) {
  /** The work for one row, and the student whose report it goes to. */
  private record Entrant(
      Owner owner, Turns.Step<List<Mark>, RuntimeException> marker, Optional<Student> student) {
    Entrant(String name, Turns.Step<List<Mark>, RuntimeException> marker) {
      this(new Owner(name, ""), marker, Optional.empty());
    }
  }

  private record Marked(Row row, List<Mark> marks) {}

  int ofOne(Solution solution) throws InterruptedException {
    Owner owner = new Owner(solution.name(), "");
    Optional<MarksFile> file = csv.apply(List.of(owner));
    Result result;
    try (Workbench bench = new Workbench()) {
      result = scorers.get(0).score(solution, bench, jobs, streams.progress());
      scorers.get(0).diagnose(result);
    }
    streams.progress().clear();
    streams.report().print(ScoreText.report(result));
    file.ifPresent(open -> open.add(Row.of(owner, marksOf(result))));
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
      all.add(new Entrant(solution.name(), () -> alone(solution)));
    }
    for (Path folder : unreadable) {
      String name = folder.toString();
      FileException fault = new FileException("read the folder", new AccessDeniedException(name));
      all.add(new Entrant(name, () -> marksOf(new Result.NotJudged(name, fault))));
    }
    return table(all, Optional.empty());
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
      Optional<Reports> reports)
      throws InterruptedException {
    BestProgram best = new BestProgram(scorers, known, starter);
    return table(
        students.stream()
            .map(
                one ->
                    new Entrant(new Owner(one.name, one.id), () -> best.of(one), Optional.of(one)))
            .toList(),
        reports);
  }

  /**
   * Marks all entrants, prints their rows in order, and returns the exit status. Each row is saved
   * as soon as it is done.
   */
  private int table(List<Entrant> all, Optional<Reports> reports) throws InterruptedException {
    Optional<MarksFile> file = csv.apply(all.stream().map(Entrant::owner).toList());
    Table table = new Table(columns, streams.report());
    boolean allPerfect = true;
    List<UsageException> missingTools = new ArrayList<>();
    try (InOrder<Marked> marked =
        new InOrder<>(all.size(), jobs, index -> markAndSave(all.get(index), file, reports))) {
      for (int index = 0; index < all.size(); index++) {
        String noun = columns.isOfStudents() ? "student " : "solution ";
        streams.progress().show(noun + (index + 1) + " of " + all.size());
        Marked next = marked.next();
        List<Mark> marks = next.marks;
        streams.progress().clear();
        table.print(next.row, marks);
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

  private static Marked markAndSave(
      Entrant entrant, Optional<MarksFile> file, Optional<Reports> reports)
      throws InterruptedException {
    List<Mark> marks = markFairly(entrant.marker);
    Row row = Row.of(entrant.owner, marks);
    Map<String, String> kept = file.map(open -> open.add(row)).orElse(Map.of());
    reports.ifPresent(folder -> folder.write(entrant.student.orElseThrow(), marks, kept));
    return new Marked(row, marks);
  }

  /**
   * Runs {@code marker} and returns its marks. After a file error it runs it again with nothing
   * else running, because another submission may have used up the disk or the processes.
   */
  private static List<Mark> markFairly(Turns.Step<List<Mark>, RuntimeException> marker)
      throws InterruptedException {
    List<Mark> marks = marker.run();
    return causes(marks, FileException.class).isEmpty() ? marks : Turns.alone(marker);
  }

  /** Returns the causes of type {@code kind} among the marks that were not judged. */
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

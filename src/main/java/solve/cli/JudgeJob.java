package solve.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import solve.console.Streams;
import solve.input.FileException;
import solve.input.UsageException;
import solve.judge.InOrder;
import solve.judge.Problem;
import solve.judge.cases.FileTree;
import solve.judge.language.Language;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;
import solve.judge.score.BestProgram;
import solve.judge.score.Columns;
import solve.judge.score.Mark;
import solve.judge.score.Marking;
import solve.judge.score.Row;
import solve.judge.score.ScoreCsv;
import solve.judge.score.ScoreText;
import solve.judge.score.Standing;
import solve.judge.score.Table;
import solve.judge.students.Student;

/**
 * Marks one solution, several or a class. Each way gives an exit status.
 *
 * @param markings one for each problem; only a class can have several
 * @param csv opens the file of marks, or gives null if none was asked for
 */
record JudgeJob(
    List<Marking> markings, int jobs, Function<Columns, @Nullable ScoreCsv> csv, Streams streams) {
  int ofOne(Solution solution) throws InterruptedException {
    try (ScoreCsv marks = csv.apply(columns(false))) {
      Mark mark = markings.get(0).mark(solution, jobs, streams.progress());
      streams.progress().clear();
      streams.report().print(ScoreText.report(mark));
      if (marks != null) {
        marks.add(0, rowOf(mark));
      }
      return Status.of(mark.isPerfect());
    }
  }

  int ofSources(List<Path> paths) throws InterruptedException {
    Set<Path> files = new LinkedHashSet<>();
    List<Path> unreadable = new ArrayList<>();
    paths.forEach(
        path ->
            files.addAll(Files.isDirectory(path) ? sourcesUnder(path, unreadable) : List.of(path)));
    List<Solution> all =
        files.stream().map(file -> Solution.source(file, SourceFile.Scope.ALONE)).toList();
    InOrder.Task<Row> marker =
        index ->
            rowOf(
                index < all.size()
                    ? markings.get(0).markOrExplain(all.get(index))
                    : ofUnreadable(unreadable.get(index - all.size())));
    return table(all.size() + unreadable.size(), false, marker, row -> {});
  }

  private Row rowOf(Mark mark) {
    return new Row(null, List.of(new Standing(markings.get(0).cases(), mark)));
  }

  /** Stands for whatever is in a folder that cannot be read. */
  private static Mark ofUnreadable(Path folder) {
    FileException fault =
        new FileException("read the folder", new AccessDeniedException(folder.toString()));
    return new Mark.NotJudged(Solution.none(folder.toString()), fault);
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

  int ofClass(List<Student> students, List<? extends Problem<?>> known, Consumer<Row> report)
      throws InterruptedException {
    BestProgram best = new BestProgram(markings, known);
    return table(students.size(), true, index -> best.of(students.get(index)), report);
  }

  private Columns columns(boolean isOfStudents) {
    return new Columns(
        markings.stream().map(Marking::problem).toList(),
        isOfStudents,
        markings.size() > 1,
        markings.get(0).runsAll());
  }

  private int table(int rows, boolean isOfStudents, InOrder.Task<Row> marker, Consumer<Row> report)
      throws InterruptedException {
    try (ScoreCsv marks = csv.apply(columns(isOfStudents))) {
      BiConsumer<Integer, Row> save = marks == null ? (index, row) -> {} : marks::add;
      Table table = new Table(columns(isOfStudents), streams.report());
      return Status.of(
          table.fill(
              rows,
              marker,
              save.andThen((index, row) -> report.accept(row)),
              jobs,
              streams.progress()));
    }
  }
}

package solve.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import solve.console.Streams;
import solve.input.FileException;
import solve.judge.InOrder;
import solve.judge.UsageException;
import solve.judge.cases.FileTree;
import solve.judge.language.Language;
import solve.judge.language.Solution;
import solve.judge.language.SourceFile;
import solve.judge.score.BestProgram;
import solve.judge.score.Feedback;
import solve.judge.score.Mark;
import solve.judge.score.Marking;
import solve.judge.score.Row;
import solve.judge.score.ScoreCsv;
import solve.judge.score.ScoreText;
import solve.judge.score.Standing;
import solve.judge.score.Table;
import solve.judge.students.Roster;

/** Marks one solution, several or a class. Each way gives an exit status. */
record JudgeJob(Marking marking, int jobs, @Nullable Path csv, Streams streams) {
  int ofOne(Solution solution) throws InterruptedException {
    try (ScoreCsv marks = csv == null ? null : new ScoreCsv(csv, marking.problem(), false)) {
      Mark card = marking.mark(solution, jobs, streams.progress());
      streams.progress().clear();
      streams.report().print(ScoreText.report(card));
      if (marks != null) {
        marks.add(0, rowOf(card));
      }
      return Status.of(card.isPerfect());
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
                    ? marking.markOrExplain(all.get(index))
                    : ofUnreadable(unreadable.get(index - all.size())));
    return table(all.size() + unreadable.size(), false, marker, mark -> {});
  }

  private Row rowOf(Mark mark) {
    return new Row(null, new Standing(marking.problem(), mark));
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

  int ofClass(Path path, @Nullable Path feedback) throws InterruptedException {
    if (feedback != null && FileTree.located(feedback).equals(FileTree.located(path))) {
      throw new UsageException(
          "--feedback needs a folder of its own: these reports would pass for students");
    }
    try (Roster roster =
            new Roster(path, Stream.of(csv, feedback).filter(Objects::nonNull).toList());
        Feedback reports = feedback == null ? null : new Feedback(feedback, roster.students)) {
      BestProgram best = new BestProgram(marking);
      return table(
          roster.students.size(),
          true,
          index -> best.of(roster.students.get(index)),
          reports == null ? mark -> {} : reports::write);
    }
  }

  private int table(int rows, boolean isOfStudents, InOrder.Task<Row> marker, Consumer<Row> report)
      throws InterruptedException {
    try (ScoreCsv marks = csv == null ? null : new ScoreCsv(csv, marking.problem(), isOfStudents)) {
      BiConsumer<Integer, Row> save = marks == null ? (index, mark) -> {} : marks::add;
      Table table = new Table(marking.problem(), isOfStudents, streams.report());
      return Status.of(
          table.fill(
              rows,
              marker,
              save.andThen((index, mark) -> report.accept(mark)),
              jobs,
              streams.progress()));
    }
  }
}

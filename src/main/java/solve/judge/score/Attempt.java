package solve.judge.score;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import solve.input.InputException;
import solve.judge.Problem;
import solve.judge.Verdict;
import solve.judge.cases.FileTree;
import solve.judge.language.Language;
import solve.judge.language.OwnFiles;
import solve.judge.language.SourceFile;
import solve.judge.process.Scratch;
import solve.judge.students.Student;
import solve.view.Words;

/** The files that a student handed in at one time, and which of them is her try at each problem. */
final class Attempt {
  private static final int MOST_PROGRAMS = 50;

  /** These include her helpers, which only a build can tell from programs. */
  private static final int MOST_SOURCES = 200;

  /** Each that is tried alone with a program costs a build. */
  private static final int MOST_HELPERS = 10;

  private static final String TOO_MANY =
      "only the first "
          + MOST_PROGRAMS
          + " programs, among "
          + MOST_SOURCES
          + " sources, are tried";

  /** Which problem a source's path names, in the order in which sources are tried. */
  private enum Naming {
    THIS,
    NONE,
    ANOTHER
  }

  final List<String> files;

  /** Those that have another name on this system, so that her other files may not find them. */
  private final List<String> renamed;

  private final BestProgram run;
  private final Workbench bench;
  private final List<SourceFile> sources = new ArrayList<>();
  private final Map<List<Object>, Result> results = new HashMap<>();

  Attempt(BestProgram run, Student student, String name, Workbench bench) {
    this.run = run;
    this.bench = bench;
    Scratch scratch = bench.newFolder();
    Map<String, String> copies = student.unpack(name, scratch);
    files = FileTree.inNaturalOrder(copies.keySet(), path -> path);
    boolean hasSeveral = files.stream().filter(OwnFiles::isCode).count() > 1;
    renamed = files.stream().filter(file -> hasSeveral && !file.equals(copies.get(file))).toList();
    for (String file : files) {
      Path copy = scratch.folder.resolve(copies.getOrDefault(file, file));
      Language.of(file)
          .map(
              language ->
                  new SourceFile(file, copy, language, scratch.folder, SourceFile.Scope.SUBMISSION))
          .ifPresent(sources::add);
    }
  }

  /** Every source is tried, whatever its name, until one has full marks. */
  Mark markFor(Scorer scorer) throws InterruptedException {
    Problem<?> problem = scorer.problem();
    Queue<SourceFile> untried = new ArrayDeque<>(inOrder(problem));
    List<Result> tries = new ArrayList<>();
    for (int seen = 0;
        !untried.isEmpty() && tries.stream().noneMatch(BestProgram::isFull);
        seen++) {
      SourceFile source = untried.remove();
      long programs = tries.stream().filter(one -> !BestProgram.isRefusedHelper(one)).count();
      if (seen == MOST_SOURCES || programs == MOST_PROGRAMS) {
        tries.add(new Result.NotJudged(source, Verdict.NJ, new InputException(TOO_MANY)));
        untried.clear();
      } else if (isTry(source, scorer)) {
        tries.add(resultOf(source, scorer));
      }
    }
    for (SourceFile source : sources) {
      relink(source, scorer, tries);
    }
    Result counted = tries.stream().max(BestProgram.BETTER).orElseGet(() -> noWork(problem));
    List<String> unread = BestProgram.isFull(counted) ? List.of() : unread(scorer);
    if (!unread.isEmpty()) {
      String fault =
          "found " + Words.some(unread) + ", which solve cannot judge for " + problem.name();
      counted = new Result.NotJudged("", new InputException(fault));
    }
    if (!renamed.isEmpty() && Set.of(Verdict.CE, Verdict.RE).contains(counted.verdict())) {
      String fault = "this system cannot keep the name of " + Words.some(renamed);
      counted = new Result.NotJudged("", new InputException(fault));
    }
    scorer.diagnose(counted);
    tries.remove(counted);
    tries.removeIf(BestProgram::isRefusedHelper);
    untried.removeIf(source -> naming(source, problem) == Naming.ANOTHER);
    return new Mark(scorer.cases(), counted, tries, List.copyOf(untried), "");
  }

  /**
   * A helper may change a program that links without it, and she may have two versions of one. So a
   * program is also tried with all the helpers in its folder, and with each helper.
   */
  private void relink(SourceFile source, Scorer scorer, List<Result> tries)
      throws InterruptedException {
    int place = tries.indexOf(results.get(List.of(source, scorer.problem())));
    if (place < 0 || !source.language().isLinked() || !(tries.get(place) instanceof Scorecard)) {
      return;
    }
    List<SourceFile> helpers =
        sources.stream().filter(other -> isLinkedHelper(other, scorer)).toList();
    Set<List<SourceFile>> choices = new LinkedHashSet<>();
    choices.add(
        helpers.stream()
            .filter(one -> source.file().resolveSibling("").equals(one.file().getParent()))
            .toList());
    helpers.stream().limit(MOST_HELPERS).forEach(helper -> choices.add(List.of(helper)));
    choices.remove(List.<SourceFile>of());
    for (List<SourceFile> partners : choices) {
      if (tries.stream().noneMatch(BestProgram::isFull)) {
        Result other = resultOf(source.linkedWith(partners), scorer);
        tries.set(place, other.score() > tries.get(place).score() ? other : tries.get(place));
      }
    }
  }

  private boolean isLinkedHelper(SourceFile source, Scorer scorer) {
    Result result = results.get(List.of(source, scorer.problem()));
    return source.language().isLinked()
        && naming(source, scorer.problem()) != Naming.ANOTHER
        && result != null
        && BestProgram.isRefusedHelper(result);
  }

  /** By their naming, then Main.java, and then the rest in their order. The first wins a tie. */
  private List<SourceFile> inOrder(Problem<?> problem) {
    return sources.stream()
        .filter(source -> source.language().isTakenBy(problem))
        .sorted(
            Comparator.<SourceFile, Naming>comparing(source -> naming(source, problem))
                .thenComparing(
                    source -> !("/" + SourceFile.properName(source.name())).endsWith("/Main.java")))
        .toList();
  }

  private Naming naming(SourceFile source, Problem<?> problem) {
    if (problem.isNamedIn(source.name())) {
      return Naming.THIS;
    }
    boolean namesAny = run.known().stream().anyMatch(other -> other.isNamedIn(source.name()));
    return namesAny ? Naming.ANOTHER : Naming.NONE;
  }

  /** Points always count. A 0 does not, if the source seems to be meant for something else. */
  private boolean isTry(SourceFile source, Scorer scorer) throws InterruptedException {
    Result result = resultOf(source, scorer);
    Naming naming = naming(source, scorer.problem());
    boolean mayServeAnother = naming == Naming.NONE && run.scorers().size() > 1;
    boolean isAside =
        result instanceof Result.Scored
            && (naming == Naming.ANOTHER || (mayServeAnother && BestProgram.isHelper(result)));
    return result.score() > 0 || (!isAside && !earnsElsewhere(source, scorer, result.passed()));
  }

  /** Whether it has points for another problem, or passes a case there and none here. */
  private boolean earnsElsewhere(SourceFile source, Scorer scorer, int passedHere)
      throws InterruptedException {
    for (Scorer other : run.scorers()) {
      if (!other.equals(scorer) && source.language().isTakenBy(other.problem())) {
        Result there = resultOf(source, other);
        if (there.score() > 0 || (passedHere == 0 && there.passed() > 0)) {
          return true;
        }
      }
    }
    return false;
  }

  private Result resultOf(SourceFile source, Scorer scorer) throws InterruptedException {
    List<Object> key = List.of(source, scorer.problem());
    if (!results.containsKey(key)) {
      results.put(key, scorer.scoreOrExplain(source, bench));
    }
    return results.get(key);
  }

  /** The files that may hold a better program for the problem, but cannot be tried. */
  private List<String> unread(Scorer scorer) throws InterruptedException {
    List<String> unread = new ArrayList<>(files.stream().filter(OwnFiles::isUnreadWork).toList());
    for (SourceFile source : sources) {
      if (!source.language().isTakenBy(scorer.problem())
          && naming(source, scorer.problem()) != Naming.ANOTHER
          && !earnsElsewhere(source, scorer, 0)) {
        unread.add(source.name());
      }
    }
    return unread;
  }

  private Result noWork(Problem<?> problem) {
    return new Result.NoWork(
        files.isEmpty()
            ? "no file was found; hidden ones, and folders such as venv, are passed over"
            : "nothing is a program for " + problem.name() + "; found " + Words.some(files));
  }
}

package solve.judge.score;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import solve.input.InputException;
import solve.judge.Problem;
import solve.judge.Verdict;
import solve.judge.language.Language;
import solve.judge.language.OwnFiles;
import solve.judge.language.SourceFile;
import solve.judge.language.Workbench;
import solve.judge.students.HandIn;
import solve.judge.students.Student;
import solve.view.Words;

/** One submission of a student, whose sources are tried to find its mark for each problem. */
final class Attempt {
  private static final int MOST_PROGRAMS = 50;

  /**
   * The most sources tried per problem. Helpers count, since only a build shows what a source is.
   */
  private static final int MOST_SOURCES = 200;

  private static final String TOO_MANY =
      "only the first "
          + MOST_PROGRAMS
          + " programs, among "
          + MOST_SOURCES
          + " sources, are tried";

  private final BestProgram run;
  private final Workbench bench;
  private final HandIn handIn;
  private final List<SourceFile> sources = new ArrayList<>();
  private final Map<List<Object>, Result> results = new HashMap<>();
  private final Map<List<Object>, Naming> namings = new HashMap<>();

  Attempt(BestProgram run, Student student, String name, Workbench bench) {
    this.run = run;
    this.bench = bench;
    handIn =
        student.unpack(
            name,
            bench.newFolder(),
            run.starter(),
            path ->
                run.scorers().stream()
                    .anyMatch(scorer -> UnreadWork.isNamedText(path, scorer.problem())));
    for (String file : handIn.files()) {
      Language.of(file)
          .map(
              language ->
                  new SourceFile(
                      file,
                      handIn.copyOf(file),
                      language,
                      handIn.folder(),
                      SourceFile.Scope.SUBMISSION))
          .ifPresent(sources::add);
    }
  }

  /** Returns the submission's paths, less the starter files if it has no code of its own. */
  List<String> files() {
    return hasOwnCode() ? handIn.files() : handIn.ownFiles();
  }

  private boolean hasOwnCode() {
    return handIn.ownFiles().stream()
        .anyMatch(path -> Language.of(path).isPresent() || OwnFiles.isHeader(path));
  }

  /** Returns the mark for a problem. Sources of any name are tried, until one has full marks. */
  Mark markFor(Scorer scorer) throws InterruptedException {
    Problem<?> problem = scorer.problem();
    Queue<SourceFile> untried = new ArrayDeque<>(inOrder(problem));
    List<Result> tries = tryInTurn(untried, scorer);
    if (!hasOwnCode()) {
      tries.removeIf(result -> result instanceof Result.Scored && result.score() == 0);
    }
    Ranking ranking = new Ranking(tries, problem, handIn.starterFiles());
    Result best = tries.isEmpty() ? noWork(problem) : ranking.ranked.get(0);
    Result counted = best.isFull() ? best : unlessWithheld(best, tries, scorer);
    List<Result.Scored> explained = ranking.toExplain();
    for (Result one : explained) {
      scorer.diagnose(one);
    }
    tries.remove(counted);
    tries.removeIf(Ranking::isRefusedHelper);
    untried.removeIf(source -> naming(source, problem) == Naming.ANOTHER);
    return new Mark(
        scorer.cases(), counted, tries, explained, List.copyOf(untried), "", provenanceOf(counted));
  }

  private Provenance provenanceOf(Result result) {
    List<String> helpers = result instanceof Scorecard card ? card.otherFiles : List.of();
    Set<List<String>> tried = new HashSet<>();
    for (Result any : results.values()) {
      if (any instanceof Scorecard card) {
        tried.add(checksumsOf(card, card.filesOfAllBuilds));
      }
    }
    return new Provenance(
        result instanceof Result.Scored ? checksumsOf(result, helpers) : List.of(),
        Set.copyOf(handIn.checksums().values()),
        tried);
  }

  /** Returns the checksum of a result's source, and then those of its helpers. */
  private List<String> checksumsOf(Result result, Collection<String> helpers) {
    String source = Objects.requireNonNull(handIn.checksums().get(result.name()));
    return Stream.concat(Stream.of(source), handIn.checksumsOf(helpers).stream()).toList();
  }

  /**
   * Scores sources from the queue until one has full marks or a limit is reached. Returns the
   * results of those that pass {@link #isTry}.
   */
  private List<Result> tryInTurn(Queue<SourceFile> untried, Scorer scorer)
      throws InterruptedException {
    List<Result> tries = new ArrayList<>();
    for (int seen = 0; !untried.isEmpty() && tries.stream().noneMatch(Result::isFull); seen++) {
      SourceFile source = untried.remove();
      long programs =
          tries.stream()
              .filter(one -> !Ranking.isRefusedHelper(one) && !Ranking.isSilent(one))
              .count();
      // Only a try can tell a further program from a helper, so one more than the limit is tried.
      if (seen == MOST_SOURCES || programs > MOST_PROGRAMS) {
        if (naming(source, scorer.problem()) != Naming.ANOTHER) {
          tries.add(new Result.NotJudged(source, Verdict.NJ, new InputException(TOO_MANY)));
        }
        untried.clear();
      } else if (isTry(source, scorer)) {
        Result result = resultOf(source, scorer);
        tries.add(result);
        if (result instanceof Scorecard card) {
          card.untriedWays.ifPresent(
              cause -> tries.add(new Result.NotJudged(source, Verdict.NJ, cause)));
        }
      }
    }
    return tries;
  }

  /** Returns the best result, or NJ if work that could not be tried might have done better. */
  private Result unlessWithheld(Result best, List<Result> tries, Scorer scorer)
      throws InterruptedException {
    List<String> programs =
        tries.stream()
            .filter(one -> !Ranking.isRefusedHelper(one))
            .map(Result::name)
            .filter(path -> !handIn.starterFiles().contains(path))
            .toList();
    List<String> unread =
        new ArrayList<>(new UnreadWork(handIn, scorer.problem(), run.known()).beside(programs));
    for (SourceFile source : sources) {
      if (unread.contains(source.name()) && earnsElsewhere(source, scorer, 0)) {
        unread.remove(source.name());
      }
    }
    if (!unread.isEmpty()) {
      String fault =
          "found "
              + Words.some(unread)
              + ", which solve cannot judge for "
              + scorer.problem().name();
      String cause =
          unread.stream()
              .filter(handIn.badZips()::containsKey)
              .findFirst()
              .map(handIn.badZips()::get)
              .orElse(fault);
      return new Result.NotJudged("", new InputException(cause));
    }
    // A file that this system had to rename may not be found by the student's other files.
    List<String> code = handIn.files().stream().filter(OwnFiles::isCode).toList();
    List<String> renamed =
        code.stream().filter(path -> !path.equals(handIn.copies().get(path))).toList();
    if (code.size() > 1
        && !renamed.isEmpty()
        && Set.of(Verdict.CE, Verdict.RE).contains(best.verdict())) {
      return new Result.NotJudged(
          "", new InputException("this system cannot keep the name of " + Words.some(renamed)));
    }
    return best;
  }

  /** Returns the sources in the order of {@link Ranking}, since full marks end the search. */
  private List<SourceFile> inOrder(Problem<?> problem) {
    return sources.stream()
        .filter(source -> source.language().isTakenBy(problem))
        .sorted(
            Comparator.<SourceFile, Boolean>comparing(
                    source -> naming(source, problem) == Naming.ANOTHER)
                .thenComparing(source -> handIn.starterFiles().contains(source.name()))
                .thenComparing(source -> naming(source, problem))
                .thenComparing(source -> !Naming.isMain(source.name())))
        .toList();
  }

  private Naming naming(SourceFile source, Problem<?> problem) {
    return namings.computeIfAbsent(
        List.of(source, problem), any -> Naming.of(source.name(), problem, run.known()));
  }

  /**
   * Whether a source counts as a try at the scorer's problem. One with points always does. One
   * without does not, if it seems to be meant for something else.
   */
  private boolean isTry(SourceFile source, Scorer scorer) throws InterruptedException {
    Result result = resultOf(source, scorer);
    Naming naming = naming(source, scorer.problem());
    boolean mayServeAnother = naming == Naming.NONE && run.scorers().size() > 1;
    boolean isHelper = Ranking.isRefusedHelper(result) || Ranking.isSilent(result);
    // A missing tool or a full disk says nothing about the source.
    boolean isOwnDoing =
        !(result instanceof Result.NotJudged open) || open.cause() instanceof InputException;
    boolean isAside = isOwnDoing && (naming == Naming.ANOTHER || (mayServeAnother && isHelper));
    return result.score() > 0 || (!isAside && !earnsElsewhere(source, scorer, result.passed()));
  }

  /** Whether a source has points for another problem, or passes a case there and none here. */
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

  private Result noWork(Problem<?> problem) {
    List<String> files = files();
    if (files.isEmpty() && !handIn.starterFiles().isEmpty()) {
      return new Result.NoWork("only the starter files were found, unchanged");
    }
    return new Result.NoWork(
        files.isEmpty()
            ? "no file was found; hidden ones, and folders such as venv, are passed over"
            : "nothing is a program for " + problem.name() + "; found " + Words.some(files));
  }
}

package solve.judge.score;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import solve.judge.Problem;
import solve.judge.language.SourceFile;

/** Chooses the program that a student's row is about, and those that the report explains. */
final class Ranking {
  /** Orders results worst first: no work, scores, not judged (it might be full), full marks. */
  static final Comparator<Result> BY_SCORE =
      Comparator.<Result, Boolean>comparing(Result::isFull)
          .thenComparing(result -> result instanceof Result.NotJudged)
          .thenComparing(Result::kind)
          .thenComparing(Result::score);

  private static final int MOST_EXPLAINED = 3;

  private final List<Result> tries;
  private final Set<String> starterFiles;

  /** Orders programs worst first: by score, then by signs of which one the student meant. */
  private final Comparator<Result> byEvidence;

  /** The tries, best first. Of equals, the one that was tried first stays first. */
  final List<Result> ranked;

  Ranking(List<Result> tries, Problem<?> problem, Set<String> starterFiles) {
    this.tries = tries;
    this.starterFiles = starterFiles;
    byEvidence =
        BY_SCORE
            .thenComparing(result -> !isRefusedHelper(result))
            .thenComparing(result -> !isModule(result))
            .thenComparing(result -> !starterFiles.contains(result.name()))
            .thenComparing(result -> !starterFiles.contains(result.name()) || callsOwnCode(result))
            .thenComparing(result -> problem.isNamedIn(result.name()))
            .thenComparing(result -> Naming.isMain(result.name()));
    ranked =
        tries.stream()
            .sorted(
                byEvidence
                    .thenComparing(result -> !isSilent(result))
                    .thenComparing(Result::passed)
                    .reversed())
            .toList();
  }

  /** Whether a result is CE only because the source is a helper, with no entry point. */
  static boolean isRefusedHelper(Result result) {
    return result instanceof Result.NotCompiled refused && !refused.fault().isProgram;
  }

  static boolean isSilent(Result result) {
    return result instanceof Scorecard card && card.isSilent();
  }

  /** Whether a result is of a starter file that uses a file of the student's own. */
  private boolean callsOwnCode(Result result) {
    return starterFiles.contains(result.name())
        && result instanceof Scorecard card
        && !starterFiles.containsAll(card.otherFiles);
  }

  /** Whether a result is of a silent script, not named main, that another program imports. */
  private boolean isModule(Result result) {
    String path = SourceFile.properName(result.name());
    return isSilent(result)
        && !Naming.isMain(path)
        && tries.stream()
            .anyMatch(other -> other instanceof Scorecard card && card.otherFiles.contains(path));
  }

  /** Returns the programs to explain: the best that was judged, and any equally likely rivals. */
  List<Result.Scored> toExplain() {
    List<Result.Scored> scored =
        ranked.stream()
            .filter(Result.Scored.class::isInstance)
            .map(Result.Scored.class::cast)
            .toList();
    if (scored.isEmpty() || scored.get(0).isFull() || isRefusedHelper(scored.get(0))) {
      return scored.stream().limit(1).toList();
    }
    Result best = scored.get(0);
    // A silent script may be a module after all, of a program that does not even compile.
    return scored.stream()
        .filter(
            other ->
                (isSilent(best) || callsOwnCode(other))
                    ? other.score() == best.score() && !isRefusedHelper(other)
                    : byEvidence.compare(other, best) == 0)
        .limit(MOST_EXPLAINED)
        .toList();
  }
}

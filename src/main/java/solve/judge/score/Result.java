package solve.judge.score;

import solve.judge.Subtask;
import solve.judge.Verdict;
import solve.judge.language.CompileException;
import solve.judge.language.Solution;

/** The outcome of a student's work on one problem: no work, not judged, or scored. */
public sealed interface Result {
  /** The kinds of result, from least to most informative. An update never lowers the kind. */
  enum Kind {
    NO_WORK,
    NOT_JUDGED,
    SCORED
  }

  default Kind kind() {
    return this instanceof Scored
        ? Kind.SCORED
        : this instanceof NoWork ? Kind.NO_WORK : Kind.NOT_JUDGED;
  }

  /** Returns the name of the solution or file that the result is about, or "" if there is none. */
  default String name() {
    return "";
  }

  default String language() {
    return "";
  }

  default Verdict verdict() {
    return Verdict.NJ;
  }

  /** Returns in a few words why the result lacks full marks. */
  String note();

  /** Returns the points earned, which are 0 unless the work was scored. */
  default int score() {
    return 0;
  }

  /** Returns how many cases the program passed, of those that were run. */
  default int passed() {
    return 0;
  }

  default boolean isFull() {
    return score() == Subtask.FULL_SCORE;
  }

  /** Whether the result has full marks, and no case was broken. */
  default boolean isPerfect() {
    return false;
  }

  /** The result of a solution that was judged, and so has a score, which may be 0. */
  sealed interface Scored extends Result permits Scorecard, NotCompiled {
    Solution solution();

    /** Returns the points earned on the subtask with this 0-based index. */
    default int points(int subtask) {
      return 0;
    }

    @Override
    default String name() {
      return solution().name();
    }

    @Override
    default String language() {
      return solution().languageName();
    }

    @Override
    default boolean isPerfect() {
      return isFull() && verdict() == Verdict.AC;
    }
  }

  /** The result of a solution that did not compile: CE, and 0 points. */
  record NotCompiled(Solution solution, CompileException fault) implements Scored {
    @Override
    public Verdict verdict() {
      return Verdict.CE;
    }

    @Override
    public String note() {
      return fault.headline();
    }
  }

  /**
   * The result of work that could not be judged, and so has no score.
   *
   * @param verdict NJ, or JE if the cases that it needs are broken
   */
  record NotJudged(
      String name, String language, Verdict verdict, RuntimeException cause, String note)
      implements Result {
    public NotJudged(String name, RuntimeException cause) {
      this(name, "", Verdict.NJ, cause, String.valueOf(cause.getMessage()));
    }

    NotJudged(Solution solution, Verdict verdict, RuntimeException cause) {
      this(
          solution.name(),
          solution.languageName(),
          verdict,
          cause,
          String.valueOf(cause.getMessage()));
    }

    NotJudged withBestScore(int score) {
      return new NotJudged(name, language, verdict, cause, note + "; best score so far: " + score);
    }
  }

  /** The result of a student who handed in no program for the problem. */
  record NoWork(String note) implements Result {}
}

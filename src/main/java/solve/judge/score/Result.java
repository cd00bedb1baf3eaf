package solve.judge.score;

import solve.judge.Subtask;
import solve.judge.Verdict;
import solve.judge.language.CompileException;
import solve.judge.language.Solution;

/** What became of some work for one problem. The three kinds never pass for each other. */
public sealed interface Result {
  /** A later kind says more than an earlier one. */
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

  /** That of the solution or the file, if the result is about one. */
  default String name() {
    return "";
  }

  default String language() {
    return "";
  }

  default Verdict verdict() {
    return Verdict.NJ;
  }

  /** Why it lacks full marks, in a few words. */
  String note();

  /** The points that it has earned for certain. */
  default int score() {
    return 0;
  }

  /** How many of the cases that were run it passed. */
  default int passed() {
    return 0;
  }

  default boolean isFull() {
    return score() == Subtask.FULL_SCORE;
  }

  /** Whether it has full marks, and no case was broken. */
  default boolean isPerfect() {
    return false;
  }

  /** A solution was tried, and has earned its score. */
  sealed interface Scored extends Result permits Scorecard, NotCompiled {
    Solution solution();

    /** The points for a subtask, counted from 0. */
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

  /** The compiler refused it. */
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
   * There is work, but something other than its answers stood in the way.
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

  /** The student has handed in nothing for this problem. */
  record NoWork(String note) implements Result {}
}

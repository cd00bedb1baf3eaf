package solve.judge.score;

import solve.judge.Subtask;
import solve.judge.Verdict;
import solve.judge.language.CompileException;
import solve.judge.language.Solution;

/** How one solution did: it was scored, it did not compile, or it could not be judged. */
public sealed interface Mark permits Scorecard, Mark.NotCompiled, Mark.NotJudged {
  Solution solution();

  Verdict verdict();

  /** Why it lost points, in a few words. */
  String note();

  /** The points for a subtask, counted from 0. */
  default int points(int subtask) {
    return 0;
  }

  default int score() {
    return 0;
  }

  /** How many cases it passed. */
  default int passed() {
    return 0;
  }

  /** False if there was nothing to start, as with no source at all, or only helpers. */
  default boolean isOfAProgram() {
    return true;
  }

  default boolean isPerfect() {
    return score() == Subtask.FULL_SCORE && verdict() == Verdict.AC;
  }

  /** The compiler refused it. */
  record NotCompiled(Solution solution, CompileException fault) implements Mark {
    @Override
    public Verdict verdict() {
      return Verdict.CE;
    }

    @Override
    public String note() {
      return fault.headline();
    }

    @Override
    public boolean isOfAProgram() {
      return fault.isProgram;
    }
  }

  /**
   * Something other than its answers stood in the way, so it has no score.
   *
   * @param verdict NJ, or JE if the cases that it needs are broken
   */
  record NotJudged(Solution solution, RuntimeException cause, Verdict verdict, boolean isOfAProgram)
      implements Mark {
    public NotJudged(Solution solution, RuntimeException cause) {
      this(solution, cause, Verdict.NJ, true);
    }

    @Override
    public String note() {
      return String.valueOf(cause.getMessage());
    }
  }
}

package solve.judge;

import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import solve.input.FileException;
import solve.input.InputException;

/** Looks across a program's runs for what they all have in common. It changes no result. */
public final class Diagnosis {
  private int runs;
  private int crashes;
  private boolean ignoresInput = true;
  private int wrongOrRight;
  private final Set<Integer> outputs = new HashSet<>();
  private final Set<Integer> answers = new HashSet<>();

  public void add(CaseResult<?> result) {
    Verdict verdict = result.verdict();
    if (verdict == Verdict.JE) {
      return;
    }
    runs++;
    ignoresInput &= result.run().ignoredInput();
    crashes += verdict == Verdict.RE ? 1 : 0;
    if (result.replay().isEmpty() && (verdict == Verdict.WA || verdict == Verdict.AC)) {
      wrongOrRight++;
      outputs.add(result.run().output().strip().hashCode());
      answers.add(hash(result.testCase().answer()));
    }
  }

  /**
   * Runs the program on at most {@code most} more cases, while all runs crash or print the same.
   * After a wrong output, a case is run only if its answer is new, or if answers have varied and
   * that output would be wrong again.
   */
  public void followUp(
      CaseResult<?> failed, Program program, Iterator<? extends TestCase<?>> cases, int most)
      throws InterruptedException {
    int end = runs + most;
    while (runs < end && isUniform() && cases.hasNext()) {
      TestCase<?> next = cases.next();
      if (crashes > 0 || isInformative(next, failed.run().output())) {
        add(Judge.run(program, next));
      }
    }
  }

  private boolean isInformative(TestCase<?> next, String wrongOutput) {
    try {
      return !answers.contains(hash(next.answer()))
          || (answers.size() > 1
              && next.comparison.firstDifference(next.answer(), wrongOutput).isPresent());
    } catch (InputException | FileException | UnfinishedException broken) {
      return false;
    }
  }

  private static int hash(String answer) {
    return answer.replaceAll("\\s", "").hashCode();
  }

  private boolean isUniform() {
    return crashes == runs || (wrongOrRight == runs && outputs.size() == 1);
  }

  /** Returns a line that says that all runs crashed or printed the same output, or else "". */
  public String finding() {
    if (runs > 2 && crashes == runs) {
      return "It got RE on every input tried (" + runs + ").\n";
    }
    String tried = "Every input tried (" + runs + ") ";
    if (!isUniform() || crashes > 0 || answers.size() < 2) {
      return "";
    }
    return outputs.contains("".hashCode())
        ? tried + "got no output.\n"
        : tried
            + "got the same output"
            + (ignoresInput ? ": it may not be reading standard input.\n" : ".\n");
  }
}

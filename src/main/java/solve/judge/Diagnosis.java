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
   * Follows up a failure on at most {@code most} of the cases, and no more than it takes. A wrong
   * output is tried again only where it would be wrong again, and once where it would not.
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

  /** A line, or nothing. */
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

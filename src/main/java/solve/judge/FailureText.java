package solve.judge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import solve.view.Printable;

/** What every command says of a case that did not pass. */
public final class FailureText {
  private static final int QUOTED_LINES = 3;
  private static final int QUOTED_LENGTH = 200;
  private static final int SHOWN_LINES = 10;
  private static final int SHOWN_LENGTH = 100;

  private FailureText() {}

  /**
   * Returns a failure's full report: the input, if at most {@code longestInput} characters, both
   * answers, the verdict, and why solve's answer is right. A refereed game shows its replay.
   */
  public static <I> String inFull(CaseResult<I> result, int longestInput) {
    if (result.replay().isPresent()) {
      return result.replay().get().get() + "\n" + verdict(result);
    }
    Problem<I> problem = result.testCase().problem();
    I input = result.testCase().input();
    String text = problem.write(input);
    String output = result.run().output();
    // The proof is of use only to one who has given another answer.
    boolean explains = result.verdict() == Verdict.WA && result.nearMiss().isEmpty();
    return (text.length() > longestInput
            ? "(N = " + problem.size(input) + ", too long to show)\n"
            : text)
        + "\nExpected:\n"
        + Printable.lines(result.testCase().answer(), SHOWN_LINES, SHOWN_LENGTH)
        + "\nYour program printed:\n"
        + (output.isEmpty() ? "(nothing)\n" : Printable.lines(output, SHOWN_LINES, SHOWN_LENGTH))
        + "\n"
        + verdict(result)
        + (explains ? "\n" + problem.explain(input) : "");
  }

  private static String verdict(CaseResult<?> result) {
    return result.verdict() + ": " + String.join("\n  ", notes(result, false)) + "\n";
  }

  /** Returns one "Remark:" line for each remark. */
  public static String remarks(Collection<String> remarks) {
    return remarks.stream()
        .map(remark -> "Remark: " + Printable.printable(remark) + "\n")
        .collect(Collectors.joining());
  }

  /** Returns a result's cause, quotes of the program's output and remarks, as printable lines. */
  public static List<String> notes(CaseResult<?> result, boolean quotesOutput) {
    List<String> notes = new ArrayList<>(result.passed() ? List.of() : List.of(result.cause()));
    result.nearMiss().ifPresent(notes::add);
    if (result.verdict() == Verdict.RE && quotesOutput && result.replay().isEmpty()) {
      Stream<String> lines = result.run().output().lines().filter(line -> !line.isBlank());
      lines.limit(QUOTED_LINES).forEach(line -> notes.add(quote("stdout: ", line)));
    }
    if (result.verdict() == Verdict.RE || result.verdict() == Verdict.WA) {
      StandardError.excerpt(result.run().errors())
          .forEach(line -> notes.add(quote("stderr: ", line)));
    }
    notes.addAll(result.remarks());
    notes.replaceAll(Printable::printable);
    return notes;
  }

  private static String quote(String stream, String line) {
    return stream + Printable.excerpt(line.replace("\t", "    "), QUOTED_LENGTH);
  }
}
